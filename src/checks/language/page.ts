import { lastAtMost } from '../../platform/search.ts';

/** The languages that a text can show itself to be about. `other` is any other that has a name in katakana. */
export type Subject = 'chinese' | 'korean' | 'english' | 'other';

/** Names of languages and scripts, in Japanese or in themselves. Each is matched from one of the `ANCHORS` in it. */
const NAMES: Record<Subject, RegExp> = {
  chinese: /(?<=中国|台湾|台湾華|広東|北京|上海|漢)語|[簡简繁][体體]|ピンイン|拼音|(?<=旧|異体)字/,
  korean: /(?<=韓国|朝鮮)語|ハングル|한국어/,
  english: /英(?:語|文|単語|会話)/,
  other:
    /(?<=[ァ-ー]{2}|[梵露仏独原])(?<!カタカナ|マシン|アセンブリ)語|(?<=(?:キリル|ギリシ[アャ]|アラビア|ヘブライ|タイ)文)字|原題|(?<=[Рр])усский|العربية|עברית|हिन्दी/,
};
/** Looking for these first is several times as fast as trying every name at every character. */
const ANCHORS = /[語簡简繁ピ拼字ハ한英原уاעह]/g;

const SUBJECTS = Object.keys(NAMES) as Subject[];
const ANY_NAME = new RegExp(SUBJECTS.map((subject) => `(${NAMES[subject].source})`).join('|'), 'y');

/** What follows a language that a product merely offers, alone or in a list: 中国語と韓国語にも対応, ドイツ語版. */
const OFFERED = /(?:[^ぁ-ん。\n]|[とや]|および|など){0,24}?(?:に|にも|を|も|への|の)?(?:対応|サポート|版)/y;
/** How far a name that is given only once speaks for whole paragraphs: about a section. */
const SECTION = 600;

/** A language's name in a text. */
export interface Name {
  subject: Subject;
  index: number;
  /** It names what a product supports, which gives the page no reason to use the language. */
  isOffered: boolean;
}

interface Names {
  /** Where each language is named as a subject. */
  subjects: Record<Subject, number[]>;
  /** In order. English explains no other script, so its names are left out. */
  all: Name[];
  /** Where each of those begins. */
  starts: number[];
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
    return this.#placesOf(subject).length > 0;
  }

  /** Whether that explains foreign text at `index`. One passing mention doesn't explain a paragraph far from it. */
  explains(subject: Subject, index: number): boolean {
    const places = this.#placesOf(subject);
    const opensParagraph = index === 0 || this.text[index - 1] === '\n';
    return places.length === 1 && opensParagraph
      ? Math.abs(index - (places[0] as number)) < SECTION
      : places.length > 0;
  }

  /** The last name of a language up to `index`. */
  languageNameBefore(index: number): Name | undefined {
    this.#names ??= findNames(this.text);
    return this.#names.all[lastAtMost(this.#names.starts, index)];
  }

  #placesOf(subject: Subject): number[] {
    this.#names ??= findNames(this.text);
    return this.#names.subjects[subject];
  }
}

function findNames(text: string): Names {
  const names: Names = { subjects: { chinese: [], korean: [], english: [], other: [] }, all: [], starts: [] };
  while (ANCHORS.test(text)) {
    ANY_NAME.lastIndex = ANCHORS.lastIndex - 1;
    const match = ANY_NAME.exec(text);
    if (!match) continue;
    const subject = SUBJECTS[match.indexOf(match[0], 1) - 1] as Subject;
    OFFERED.lastIndex = ANY_NAME.lastIndex;
    const isOffered = OFFERED.test(text);
    if (!isOffered) names.subjects[subject].push(match.index);
    if (subject === 'english') continue;
    names.all.push({ subject, index: match.index, isOffered });
    names.starts.push(match.index);
  }
  return names;
}
