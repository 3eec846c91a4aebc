import path from 'node:path';
import type { CollectionLayout, Inventory, Layout, UnreadFile } from '../../core/inventory.ts';
import { detectFormat, isArticle } from '../../document/format.ts';
import { groupBy } from '../../platform/order.ts';
import { isInside } from '../../platform/paths.ts';
import { findExactCopies } from './copies.ts';
import { type ContentFolder, makeContentFolderFinder } from './folders.ts';

/** Files that nobody expects to be published, wherever they lie. */
const NEVER_CONTENT = [
  /(?:^|\/)(?:_|\.(?!\.\/))/,
  /(?:^|\/)(?:templates?|archetypes|scaffolds)\//i,
  // `post-template.md` is one, and `prompt-template.md` is a post.
  /(?:^|\/)(?:(?:post|article|blog|page|entry|content|new)[-_.])?template(?:[-_.](?:post|article|blog|page|[a-z]{2}))?\.\w+$/i,
  /\.(?:template|tmpl|example|schema)\.\w+$/i,
  /(?:^|\/)readme(?:[-_.][a-z]{2}(?:[-_][a-z]{2,4})?)?\.\w+$/i,
  /(?:^|\/)(?:LICEN[CS]E|CHANGELOG|CONTRIBUTING|AGENTS|CLAUDE|GEMINI)\.\w+$/,
  /(?:^|\/)(?:package(?:-lock)?|[tj]sconfig)\.json$/,
];

/** Tests keep sample content, in folders named like the real thing. */
const TEST_FOLDER = /(?:^|\/)(?:tests?|e2e|fixtures?)\//;

/** The reason given for a file that is in no loader's base. */
export const OUTSIDE = 'outside every loader';

/** Whether a file could be content, going by its path alone. */
export function mayBeContent(file: string): boolean {
  return detectFormat(file) !== undefined && !NEVER_CONTENT.some((pattern) => pattern.test(file));
}

/** Files by the folder that each lies directly in. */
export function byDirectory(files: string[]): Map<string, string[]> {
  return groupBy(files, (file) => path.posix.dirname(file));
}

/** Sorts the files that nothing reads into lost content, notes, and exact copies of entries. */
export function sortUnread(layout: Layout, unread: string[]): Pick<Inventory, 'unreadFiles' | 'notes' | 'copies'> {
  const findContentFolder = makeContentFolderFinder(layout);
  const pages = path.posix.join(layout.srcDir, 'pages');
  const found: UnreadFile[] = [];
  const notes: string[] = [];
  for (const [directory, files] of byDirectory(unread)) {
    const folder = findContentFolder(directory, files);
    for (const file of files) {
      if (!folder?.base && isInside(pages, file)) {
        if (isArticle(file))
          found.push({ file, directory: pages, reason: `no handler for ${path.extname(file)} pages` });
      } else if (folder && (folder.base || !TEST_FOLDER.test(file))) {
        found.push(explainInFolder(file, folder, layout));
      } else if (isArticle(file)) {
        notes.push(file);
      }
    }
  }

  const loaded = layout.collections.flatMap(({ files }) => files);
  const copies = findExactCopies(
    layout.root,
    found.map(({ file }) => file),
    loaded,
  );
  return { unreadFiles: found.filter(({ file }) => !copies.has(file)), notes, copies };
}

/** Explains any file that nothing reads, even one that a build would take for a note. */
export function explainUnread(layout: Layout, file: string): UnreadFile {
  const directory = path.posix.dirname(file);
  return explainInFolder(file, makeContentFolderFinder(layout)(directory, [file]) ?? { directory }, layout);
}

function explainInFolder(file: string, { directory, collection, base }: ContentFolder, layout: Layout): UnreadFile {
  const extension = path.extname(file);
  const patterns = base?.patterns.join(', ');
  let reason = OUTSIDE;
  if (base) reason = patterns ? `not matched by the pattern ${patterns}` : 'not taken by the loader';
  if (base && !layout.extensions.includes(extension)) reason = `no handler for ${extension}`;
  return { file, directory, reason, collection: (collection ?? findOnlyCollection(file, layout))?.name };
}

/** Where just one collection takes files of this kind, there is nowhere else that it could have been meant for. */
function findOnlyCollection(file: string, { collections }: Layout): CollectionLayout | undefined {
  const takers = collections.filter(
    ({ bases, files: [first] }) => bases.length > 0 && isArticle(first ?? file) === isArticle(file),
  );
  return takers.length === 1 ? takers[0] : undefined;
}
