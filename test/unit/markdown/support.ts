import { readDocument } from '../../../src/document/document.ts';
import { detectFormat } from '../../../src/document/format.ts';
import { checkDocument } from '../../../src/pipeline/check-document.ts';
import { resolveSettings } from '../../../src/pipeline/settings.ts';

export const FIRST = '新しいモデルが公開されました。料金も下がっています。';
export const LAST = '導入の手順は簡単で、設定を一つ変えるだけです。';

/** One rule's findings in a source. */
export function find(rule, source, { file = 'a.md', ...origin } = {}) {
  const document = readDocument(source, detectFormat(file) ?? 'html');
  const { findings } = checkDocument(document, { file, ...origin }, resolveSettings({})());
  return findings.filter((finding) => finding.rule === rule).sort((a, b) => a.line - b.line || a.column - b.column);
}
