import { convert, type Forms } from './forms.ts';
import { PARTICLES } from './kanji.ts';
import { estimateRate } from './rates.ts';
import { readDeepSeek } from './sources/deepseek.ts';
import type { JiebaWord } from './sources/jieba.ts';
import { readManuals } from './sources/manuals.ts';
import { readMessages } from './sources/vscode.ts';

/** How Chinese uses one word. */
export interface ChineseWord {
  /** The mean of its rates in newspapers, on the web and in software. */
  rate: number;
  /** The last of those. */
  softwareRate: number;
  /** jieba has it. The others are tokens and pairs of kanji, which may be parts of two words: 后再. */
  isInDictionary: boolean;
  /** A person, a place or a body, which Japanese would call the same. */
  isName: boolean;
}

/** The mainland's Chinese and Taiwan's, whose words for software differ. */
export const CHINESE_LOCALES = ['zh-hans', 'zh-hant'];

const KANJI_RUN = /[㐀-鿿]+/g;
const LONGEST = 4;
/** A compound that no dictionary has must show this many different neighbours on each side, or it is part of another. */
const LEAST_NEIGHBOURS = 4;
/** Fewer occurrences in software could be accidents of splitting. */
const LEAST_IN_SOFTWARE = 3;
/** A word that one product uses more often than this is a favourite of that product, and not of all software. */
const HIGHEST_SOFTWARE_RATE = 300;
/** jieba takes some words for names. A name is rarer than this in software, even that of a cloud's region. */
const NAMES_SOFTWARE_RATE = 20;
/** DeepSeek's 10,000th token, among those of all languages, has about this rate in Chinese. */
const DEEPSEEK_RATE_AT_10000 = 75;

/** Every word of Chinese that a source has, in simplified characters. */
export function collectChinese(jieba: Map<string, JiebaWord>, { toSimplified }: Forms): Map<string, ChineseWord> {
  const simplify = (text: string): string => convert(text, (kanji) => toSimplified.get(kanji));
  const frequencies = new Map([...jieba].map(([word, { frequency }]) => [word, frequency]));
  const inNews = toRates(frequencies);
  const products = [CHINESE_LOCALES.map(readMessages).join('\n'), ...readManuals()];
  const inSoftware = new Map<string, number>();
  for (const text of products) {
    // A manual repeats its stock phrases, so each counts once.
    const runs = [...new Set(text.match(KANJI_RUN))].map(simplify);
    for (const [word, rate] of toRates(countWords(runs, frequencies))) {
      inSoftware.set(word, (inSoftware.get(word) ?? 0) + Math.min(rate, HIGHEST_SOFTWARE_RATE) / products.length);
    }
  }
  const onWeb = new Map<string, number>();
  for (const [token, rank] of readDeepSeek()) {
    const word = simplify(token);
    // Many tokens are a word and a particle, which has a rule of its own.
    if (!onWeb.has(word) && (jieba.has(word) || !hasParticle(word)))
      onWeb.set(word, estimateRate(rank, DEEPSEEK_RATE_AT_10000));
  }

  const words = new Map<string, ChineseWord>();
  for (const word of new Set([...inNews.keys(), ...onWeb.keys(), ...inSoftware.keys()])) {
    const softwareRate = inSoftware.get(word) ?? 0;
    const rate = ((inNews.get(word) ?? 0) + (onWeb.get(word) ?? 0) + softwareRate) / 3;
    words.set(word, {
      rate,
      softwareRate,
      isInDictionary: jieba.has(word),
      isName: jieba.get(word)?.isName === true && softwareRate < NAMES_SOFTWARE_RATE,
    });
  }
  return words;
}

function toRates(counts: Map<string, number>): Map<string, number> {
  const millions = sum(counts) / 1e6;
  return new Map([...counts].map(([word, count]) => [word, count / millions]));
}

function sum(counts: Map<string, number>): number {
  return [...counts.values()].reduce((total, count) => total + count);
}

function hasParticle(word: string): boolean {
  return [...word].some((kanji) => PARTICLES.includes(kanji));
}

function countWords(runs: string[], frequencies: Map<string, number>): Map<string, number> {
  const total = sum(frequencies);
  const sentences = runs.map((run) => split(run, frequencies, total));
  const counts = countCompounds(sentences);
  for (const word of sentences.flat()) counts.set(word, (counts.get(word) ?? 0) + 1);
  return new Map([...counts].filter(([, count]) => count >= LEAST_IN_SOFTWARE));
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
      if (pair.length > 2 || hasParticle(pair)) continue;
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
