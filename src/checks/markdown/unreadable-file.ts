import type { Finding } from '../../core/finding.ts';
import type { DocumentRule } from '../../core/rule.ts';

/** Reports what kept a document from being read in full. A wrong encoding is `broken-text`'s to report. */
export const unreadableFile: DocumentRule<'unreadable-file'> = {
  id: 'unreadable-file',
  level: 'error',
  description: "A file that can't be opened, broken front matter, MDX that doesn't parse, input past a limit",
  run: ({ document }) => document.faults.filter(({ isEncoding }) => !isEncoding),
};

/** Whether a finding says that its file can't be read, decoded or parsed. Such a finding names no script. */
export function isIllegible({ rule, script }: Finding): boolean {
  return rule === unreadableFile.id || (rule === 'broken-text' && !script);
}
