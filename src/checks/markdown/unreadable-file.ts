import type { Finding } from '../../core/finding.ts';
import type { DocumentContext, DocumentProblem, DocumentRule } from '../../core/rule.ts';
import { IGNORE } from '../../document/comments.ts';

/** Reports what kept a document from being read in full. A wrong encoding is `broken-text`'s to report. */
export const unreadableFile: DocumentRule<'unreadable-file'> = {
  id: 'unreadable-file',
  level: 'error',
  description: "A file that can't be opened, broken front matter, MDX that doesn't parse, input past a limit",
  run: (context) => [...context.document.faults.filter(({ isEncoding }) => !isEncoding), ...findUnknownRules(context)],
};

/** An ignore comment that names no real rule does nothing, and its writer would be left wondering why. */
function findUnknownRules({ document, settings }: DocumentContext): DocumentProblem[] {
  if (!document.source.includes(IGNORE)) return [];
  return document.exemptions.flatMap(({ rules = [], end }) => {
    const unknown = rules.find((rule) => !Object.hasOwn(settings.levels, rule));
    if (!unknown) return [];
    const start = document.source.lastIndexOf(unknown, end);
    const message = `This ignore comment names "${unknown}", which is not a rule. Correct it, or put -- before a reason.`;
    return { start, end: start + unknown.length, message, isDoubtful: true };
  });
}

/** Whether a finding says that its file can't be read, decoded or parsed. Such a finding names no script. */
export function isUnreadable({ rule, script }: Finding): boolean {
  return rule === unreadableFile.id || (rule === 'broken-text' && !script);
}
