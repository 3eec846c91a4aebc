import type { Report } from '../core/report.ts';
import type { Summary } from '../pipeline/summary.ts';
import { type Style, shorten } from './style.ts';
import { table } from './table.ts';
import { formatTotals } from './terminal.ts';
import { grouped, percent } from './text.ts';
import { describeCounts } from './totals.ts';

/** A site with a folder for each post would otherwise print a line for each. */
const MAX_FOLDERS = 30;

/** What each rule finds. This tells "Hangul" from "Korean", and "Chinese" from "Simplified Chinese". */
const FOUND_AS: Record<string, string> = {
  'foreign-script': 'stray words in this script',
  'foreign-kanji': 'words with foreign forms of kanji',
  'chinese-word': 'vocabulary in kanji that Japanese also has',
  'foreign-word': 'single foreign words',
  untranslated: 'untranslated sentences',
  'wrong-language': 'whole entries in the wrong edition',
  'broken-text': 'damaged text',
};

/** What `scan --summary` prints. */
export function formatSummary(report: Report, summary: Summary, style: Style): string {
  const { shown, rest } = shorten(summary.folders, MAX_FOLDERS, style);
  const rows = shown.map((each) => [each.directory, grouped(each.files), grouped(each.affected), percent(each.share)]);
  if (summary.folders.length > 1) {
    const { found } = report.files;
    rows.push(['all', grouped(found), grouped(summary.affected), percent(summary.affected / found)]);
  }
  return [
    ...table([['Folder', 'Files', 'Affected', 'Share'], ...rows], 'lrrr'),
    ...rest,
    '',
    ...formatSpread(summary),
    formatTotals(report, style, describeCounts(summary.errors, summary.affected, summary.warnings)),
  ].join('\n');
}

/** The tables of scripts and of frequent words, each ending in a blank line. */
export function formatSpread({ scripts, words }: Summary): string[] {
  const scriptRows = scripts.map((each) => [
    each.script,
    grouped(each.files),
    percent(each.share),
    explainRules(each.rules),
  ]);
  const wordRows = words.map((word) => [word.text, grouped(word.count), grouped(word.files), word.suggestion ?? '']);
  return [
    ...(scripts.length > 0 ? [...table([['Script', 'Files', 'Share', 'Found as'], ...scriptRows], 'lrrl'), ''] : []),
    ...(words.length > 0 ? [...table([['Word', 'Times', 'Files', 'Suggestion'], ...wordRows], 'lrrl'), ''] : []),
  ];
}

/** What some rules find, in a few words. */
export function explainRules(rules: string[]): string {
  return rules.map((rule) => FOUND_AS[rule] ?? rule).join('; ');
}
