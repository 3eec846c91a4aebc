import { FOREIGN_KANJI } from './tables/kanji.ts';
import type { Sign } from './types.ts';

const FOREIGN = '[^\\P{L}\\p{scx=Latn}\\p{scx=Hani}\\p{scx=Hira}\\p{scx=Kana}\\p{scx=Zyyy}][\\p{M}]*';
const CANDIDATE = new RegExp(`(\\p{sc=Hani}+)|(\uFFFD+)|(?:${FOREIGN}){2,}(?: (?:${FOREIGN})+)*|[가-힣]`, 'gu');

/** Every word or phrase in `text` that doesn't belong in Japanese, in order. */
export function findSigns(text: string): Sign[] {
  const signs: Sign[] = [];
  for (const match of text.matchAll(CANDIDATE)) {
    const range = { start: match.index, end: match.index + match[0].length };
    const quoted =
      /[(（「]/.test(text.charAt(range.start - 1)) || /語: $/.test(text.slice(range.start - 3, range.start));
    const evidence = quoted ? 'doubtful' : 'strong';
    if (match[1]) {
      if (![...match[1]].some((kanji) => FOREIGN_KANJI.includes(kanji))) continue;
      const message = 'Chinese in Japanese text. Write the word in Japanese.';
      signs.push({ rule: 'foreign-kanji', ...range, evidence, script: 'Simplified Chinese', message });
    } else if (match[2]) {
      const message = 'A character was lost when this text was decoded. Restore it from the original.';
      signs.push({ rule: 'broken-text', ...range, evidence: 'strong', script: 'Broken text', message });
    } else {
      const script = /[가-힣]/.test(match[0]) ? 'Hangul' : 'Cyrillic';
      const message = `${script} in Japanese text. Write it in Japanese.`;
      signs.push({ rule: 'foreign-script', ...range, evidence, script, message });
    }
  }
  return signs;
}
