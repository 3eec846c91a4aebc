const KANJI = [...'山川海空星月花草木森石雨雪風雲光音色道町村駅店本紙絵歌茶米魚鳥犬猫馬牛春夏秋冬朝昼夜'];
const PARTICLES = [...'のをにはがとでも'];
const SYLLABLES = [...'bdfgklmnprstvz'].flatMap((consonant) => [...'aeiou'].map((vowel) => consonant + vowel));
const FUNCTION_WORDS = ['the', 'of', 'and', 'to', 'is', 'with', 'that', 'for'];

function picker(seed: number): (items: string[]) => string {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (items) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    return items[(state >>> 8) % items.length] as string;
  };
}

function paragraphsOf(count: number, sentence: () => string): string[] {
  return Array.from({ length: count }, () => sentence() + sentence() + sentence()).map((text) => text.trim());
}

/** Made-up Japanese, the same for the same seed, in paragraphs of exactly 75 letters. */
export function japanese(seed: number, paragraphs = 8): string[] {
  const pick = picker(seed);
  const phrase = (): string => pick(KANJI) + pick(KANJI) + pick(PARTICLES);
  return paragraphsOf(
    paragraphs,
    () => `${Array.from({ length: 7 }, phrase).join('')}${pick(KANJI)}${pick(KANJI)}です。`,
  );
}

/** Made-up English, in paragraphs of about 160 letters. */
export function english(seed: number, paragraphs = 8): string[] {
  const pick = picker(seed);
  const phrase = (): string => `${pick(FUNCTION_WORDS)} ${pick(SYLLABLES)}${pick(SYLLABLES)}${pick(SYLLABLES)}`;
  return paragraphsOf(paragraphs, () => `${Array.from({ length: 6 }, phrase).join(' ')}. `);
}

/** A Markdown source whose nth paragraph, from 0, is on line 5 + 2n. */
export function post(paragraphs: string[], fields = 'title: 記事\ndate: 2026-01-01'): string {
  return `---\n${fields}\n---\n${paragraphs.join('\n\n')}\n`;
}

/** An undated source, with its paragraphs on the same lines as a post's. */
export function page(title: string, paragraphs: string[]): string {
  return post(paragraphs, `title: ${title}\nlayout: page`);
}

/** Replaces every nth character, other than the ends of lines. */
export function withErrors(text: string, every: number, wrong = '误'): string {
  return Array.from(text, (char, index) => (index % every === every - 1 && char !== '\n' ? wrong : char)).join('');
}
