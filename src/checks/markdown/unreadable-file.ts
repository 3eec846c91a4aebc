import type { Finding } from '../../core/finding.ts';
import type { DocumentContext, DocumentProblem, DocumentRule } from '../../core/rule.ts';
import { IGNORE } from '../../document/comments.ts';

/** How the `subject` begins where only a comment is wrong, and the file has been read. */
const COMMENT = 'ignore comment';

/** Reports what kept a document from being read in full. A wrong encoding is `broken-text`'s to report. */
export const unreadableFile: DocumentRule<'unreadable-file'> = {
  id: 'unreadable-file',
  level: 'error',
  description: "A file that can't be opened, broken front matter, MDX that doesn't parse, input past a limit",
  marks: 'passage',
  run: (context) => [...listFaults(context), ...findUnknownRules(context)],
};

function listFaults({ document: { faults, source } }: DocumentContext): DocumentProblem[] {
  return faults
    .filter(({ isEncoding }) => !isEncoding)
    .map((fault) => (source.slice(fault.start, fault.end).includes(IGNORE) ? { ...fault, subject: COMMENT } : fault));
}

/** An ignore comment that names no real rule does nothing, and its writer would be left wondering why. */
function findUnknownRules({ document, settings }: DocumentContext): DocumentProblem[] {
  if (!document.source.includes(IGNORE)) return [];
  return document.exemptions.flatMap(({ rules = [], end }) => {
    const unknown = rules.find((rule) => !Object.hasOwn(settings.levels, rule));
    if (!unknown) return [];
    const start = document.source.lastIndexOf(unknown, end);
    const message = `This ignore comment names "${unknown}", which is not a rule. Correct it, or put -- before a reason.`;
    return { start, end: start + unknown.length, message, subject: `${COMMENT} for ${unknown}`, isDoubtful: true };
  });
}

/** Whether a finding says that its file can't be read, decoded or parsed. Such a finding names no script. */
export function isUnreadable({ rule, script, subject }: Finding): boolean {
  return rule === unreadableFile.id ? !subject?.startsWith(COMMENT) : rule === 'broken-text' && !script;
}
