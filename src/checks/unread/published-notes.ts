import { listContent } from '../../core/content.ts';
import type { SiteRule } from '../../core/rule.ts';

/** The names under which coding agents keep their instructions and notes. */
const AGENT_NOTES = /(?:^|\/)(?:AGENTS?|CLAUDE|GEMINI)(?:\.local)?\.md$/;

/** Whether a file holds a coding agent's notes, and no article. */
export function isAgentNotes(file: string): boolean {
  return AGENT_NOTES.test(file);
}

/** Reports agents' notes that Astro takes for a page or an entry, as it does `src/pages/CLAUDE.md`. */
export const publishedNotes: SiteRule<'published-notes'> = {
  id: 'published-notes',
  level: 'warning',
  description: "A coding agent's notes that are published as a page or an entry",
  depth: 'entries',
  run: ({ site }) =>
    listContent(site, [])
      .filter(({ file }) => isAgentNotes(file))
      .map(({ file, collection }) => ({
        file,
        collection,
        message: collection
          ? `These notes are published as an entry of "${collection}". Move them, or leave them out of the loader's pattern.`
          : 'These notes are published as a page. Move them out of the pages folder, or start their name with _.',
      })),
};
