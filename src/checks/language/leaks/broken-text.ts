import type { Match } from './match.ts';

/** One way in which characters get damaged. */
interface Damage {
  /** What a summary calls it. */
  name: string;
  /** The characters that show it, as the inside of a character class. */
  characters: string;
  /** What to say of a run of them, unless they are fine where they stand. */
  describe(damaged: Damaged): Pick<Match, 'message' | 'suggestion'> | undefined;
}

/** Damaged characters in a row. */
interface Damaged {
  text: string;
  /** The text just before the run, and just after. */
  before: string;
  after: string;
  respell(kanji: string): string;
}

/** How far from a direction control the text that needs it may be. */
const REACH = 80;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
/**
 * Two letters of one word. Arabic, Indic and Thai text needs zero-width characters, and so do emoji. Japanese may mark
 * where a line can break with one, which is after the hiragana that end a phrase.
 */
const WITHIN_WORD = /^(?:[A-Za-zÀ-ɏͰ-ԯ]{2}|[ァ-ー㐀-鿿][ぁ-ー㐀-鿿]|[ぁ-ゖ]{2}|[가-힣]{2})$/;

/** The only damage that a reader sees, and so the only one that is an error. */
const LOST: Damage = {
  name: 'Replacement character',
  characters: '\uFFFD',
  describe: () => ({ message: 'Text was lost here when it was decoded or cut short. Restore the missing characters.' }),
};

const DECOMPOSED: Damage = {
  name: 'Decomposed kana',
  characters: '\u3099\u309a',
  describe({ text, before }) {
    const suggestion = (before.slice(-1) + text).normalize('NFC');
    const message = `A kana and its mark as two characters, so searches miss the word. Type ${suggestion} again.`;
    // Some have no single character, such as the ㇷ゚ of Ainu.
    return before && suggestion.length === 1 ? { message, suggestion } : undefined;
  },
};

const DAMAGES: Damage[] = [
  LOST,
  DECOMPOSED,
  {
    name: 'Control character',
    characters: '\0-\x08\x0b\x0e-\x1f\x7f-\x9f',
    // No suggestion, since it may be what is left of a letter or a quotation mark in another encoding.
    describe: ({ text }) => ({ message: `Stray control character ${formatCode(text)}. Delete it.` }),
  },
  {
    name: 'Radical',
    characters: '\u2e80-\u2fdf',
    describe({ text, respell }) {
      const suggestion = respell(text.normalize('NFKC'));
      const message = 'A radical that only looks like a kanji, so searches miss the word. Type the kanji.';
      return /\p{Radical}/u.test(suggestion) ? { message } : { message, suggestion };
    },
  },
  {
    name: 'Direction control',
    characters: '\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069',
    describe({ text, before, after }) {
      const message = `Invisible direction control ${formatCode(text)}, which can reorder the text. Delete it.`;
      return RIGHT_TO_LEFT.test(before + after) ? undefined : { message, suggestion: '' };
    },
  },
  {
    name: 'Zero-width character',
    characters: '\u200b-\u200d\u2060\ufeff',
    describe({ text, before, after }) {
      const message = `Invisible character ${formatCode(text)} inside a word, so searches miss the word. Delete it.`;
      return WITHIN_WORD.test(before.slice(-1) + after.charAt(0)) ? { message, suggestion: '' } : undefined;
    },
  },
];

const DAMAGED = new RegExp(DAMAGES.map(({ characters }) => `([${characters}]+)`).join('|'), 'g');

/** The damaged characters in a text of any language. `respell` gives a kanji the form that the language writes. */
export function findDamage(text: string, respell = (kanji: string): string => kanji): Match[] {
  return [...text.matchAll(DAMAGED)].flatMap((found): Match | [] => {
    const { 0: run, index } = found;
    const damage = DAMAGES[found.indexOf(run, 1) - 1] as Damage;
    const end = index + run.length;
    const before = text.slice(Math.max(0, index - REACH), index);
    const description = damage.describe({ text: run, before, after: text.slice(end, end + REACH), respell });
    if (!description) return [];
    const start = damage === DECOMPOSED ? index - 1 : index;
    const confidence = damage === LOST ? 'strong' : 'doubtful';
    return { rule: 'broken-text', start, end, confidence, script: damage.name, ...description };
  });
}

function formatCode(text: string): string {
  return `U+${text.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
}
