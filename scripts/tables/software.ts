import { PARTICLES } from './kanji.ts';
import type { ChineseWord } from './sources/jieba.ts';
import { readOpenCC } from './sources/opencc.ts';
import { readMessages } from './sources/vscode.ts';

/** The mainland's Chinese and Taiwan's, whose words for software differ. */
export const CHINESE_LOCALES = ['zh-hans', 'zh-hant'];

const KANJI_RUN = /[㐀-鿿]+/g;
const LONGEST = 4;
/** A compound that no dictionary has must show this many different neighbours on each side, or it is part of another. */
const LEAST_NEIGHBOURS = 4;

/** The dictionary with how often software uses each word, and with the words of software that it lacks. */
export function withSoftware(dictionary: Map<string, ChineseWord>): Map<string, ChineseWord> {
  const words = new Map(dictionary);
  const frequencies = new Map([...dictionary].map(([word, { frequency }]) => [word, frequency]));
  for (const [word, inSoftware] of countSoftwareWords(frequencies)) {
    const usage = dictionary.get(word) ?? { spelling: word, frequency: 0, tag: '', isTerm: false };
    words.set(word, { ...usage, inSoftware });
  }
  return words;
}

function countSoftwareWords(frequencies: Map<string, number>): Map<string, number> {
  const toSimplified = readOpenCC('TSCharacters');
  const runs = CHINESE_LOCALES.flatMap((locale) => readMessages(locale).match(KANJI_RUN) ?? []);
  const total = [...frequencies.values()].reduce((sum, frequency) => sum + frequency);
  const sentences = runs.map((run) =>
    split([...run].map((kanji) => toSimplified.get(kanji) ?? kanji).join(''), frequencies, total),
  );
  const counts = countCompounds(sentences);
  for (const word of sentences.flat()) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/** The likeliest words of a run, each taken by itself. */
function split(run: string, frequencies: Map<string, number>, total: number): string[] {
  const best = [{ cost: 0, words: [] as string[] }];
  for (let end = 1; end <= run.length; end++) {
    const readings = best.slice(-LONGEST).flatMap(({ cost, words }, index, { length }) => {
      const word = run.slice(end - length + index, end);
      const frequency = frequencies.get(word) ?? (word.length === 1 ? 1 : 0);
      return frequency > 0 ? [{ cost: cost + Math.log(total / frequency), words: [...words, word] }] : [];
    });
    best.push(readings.reduce((a, b) => (b.cost < a.cost ? b : a)));
  }
  return best.at(-1)?.words ?? [];
}

/** Words that are newer than the dictionary come out as two lone kanji, which keep together wherever they stand. */
function countCompounds(sentences: string[][]): Map<string, number> {
  const pairs = new Map<string, { count: number; before: Set<string>; after: Set<string> }>();
  for (const words of sentences) {
    for (let index = 0; index + 1 < words.length; index++) {
      const pair = `${words[index]}${words[index + 1]}`;
      // A particle stands beside anything, and has a rule of its own.
      if (pair.length > 2 || [...pair].some((kanji) => PARTICLES.includes(kanji))) continue;
      const seen = pairs.get(pair) ?? { count: 0, before: new Set(), after: new Set() };
      seen.count++;
      seen.before.add(words[index - 1] ?? '');
      seen.after.add(words[index + 2] ?? '');
      pairs.set(pair, seen);
    }
  }
  const free = [...pairs].filter(([, { before, after }]) => Math.min(before.size, after.size) >= LEAST_NEIGHBOURS);
  return new Map(free.map(([pair, { count }]) => [pair, count]));
}
