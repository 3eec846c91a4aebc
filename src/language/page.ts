import { bisect } from './bisect.ts';

/** The languages that a text can show itself to be about. `other` is any other that has a name in katakana. */
export type Subject = 'chinese' | 'korean' | 'english' | 'other';

/** Names of languages and scripts, in Japanese or in themselves. Each is matched from one of the `ANCHORS` in it. */
const NAMES: Record<Subject, RegExp> = {
  chinese: /(?<=中国|台湾|台湾華|広東|北京|上海|漢)語|[簡简繁][体體]|ピンイン|拼音|(?<=旧|異体)字/,
  korean: /(?<=韓国|朝鮮)語|ハングル|한국어/,
  english: /英(?:語|文|単語|会話)/,
  other:
    /(?<=[ァ-ー]{2}|[梵露仏独原])語|(?<=(?:キリル|ギリシ[アャ]|アラビア|ヘブライ|タイ)文)字|原題|(?<=[Рр])усский|العربية|עברית|हिन्दी/,
};
/** Looking for these first is several times as fast as trying every name at every character. */
const ANCHORS = /[語簡简繁ピ拼字ハ한英原уاעह]/g;

const SUBJECTS = Object.keys(NAMES) as Subject[];
const ANY_NAME = new RegExp(SUBJECTS.map((subject) => `(${NAMES[subject].source})`).join('|'), 'y');

interface Names {
  subjects: Subject[];
  /** Where the names lie, in order. English explains no other script, so its are left out. */
  places: number[];
}

/** A text being checked, with what is known of it as a whole. That is worked out once, when a rule first asks. */
export class Page {
  readonly text: string;
  #names: Names | undefined;

  constructor(text: string) {
    this.text = text;
  }

  /** Whether the text names such a language anywhere, as one that teaches or discusses it does. */
  mentions(subject: Subject): boolean {
    this.#names ??= findNames(this.text);
    return this.#names.subjects.includes(subject);
  }

  /** Where the last name of a language up to `index` lies, or -1. */
  languageNameBefore(index: number): number {
    this.#names ??= findNames(this.text);
    const { places } = this.#names;
    const count = bisect(places.length, (each) => (places[each] as number) <= index);
    return count > 0 ? (places[count - 1] as number) : -1;
  }
}

function findNames(text: string): Names {
  const names: Names = { subjects: [], places: [] };
  while (ANCHORS.test(text)) {
    ANY_NAME.lastIndex = ANCHORS.lastIndex - 1;
    const match = ANY_NAME.exec(text);
    if (!match) continue;
    const subject = SUBJECTS[match.indexOf(match[0], 1) - 1] as Subject;
    if (!names.subjects.includes(subject)) names.subjects.push(subject);
    if (subject !== 'english') names.places.push(match.index);
  }
  return names;
}
