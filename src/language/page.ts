/** The languages that a text can show itself to be about. `other` is any other that is named in katakana. */
export type Subject = 'chinese' | 'korean' | 'english' | 'other';

/**
 * Names of languages and scripts, in Japanese or in themselves, in a group for each subject. Each name is found from a rare character in it, which is several times as fast as from its start.
 */
const LANGUAGE_NAME = new RegExp(
  [
    /(語(?<=(?:中国|台湾|台湾華|広東|北京|上海|漢)語)|[簡简繁][体體](?:字|中文)|简体|繁體|ピンイン|拼音|旧字|異体字|中国名)/,
    /(語(?<=(?:韓国|朝鮮)語)|ハングル|한국어)/,
    /(英(?:語|文|単語|会話))/,
    /(語(?<=(?:[ァ-ー]{2}|[梵露仏独原])語)|字(?<=(?:キリル|ギリシ[アャ]|アラビア|ヘブライ|タイ)文字)|原題|[Рр]усский|[Уу]країнська|Ελληνικά|العربية|עברית|हिन्दी)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** A text being checked, with what is known of it as a whole. That is worked out once, when a rule first asks. */
export class Page {
  readonly text: string;
  #names: { starts: number[]; subjects: Set<Subject> } | undefined;

  constructor(text: string) {
    this.text = text;
  }

  /** Whether the text names such a language anywhere, as one that teaches or discusses it does. */
  mentions(subject: Subject): boolean {
    return this.#languageNames().subjects.has(subject);
  }

  /** Where the last name of a language up to `index` lies, if there is one. */
  languageNameBefore(index: number): number | undefined {
    const { starts } = this.#languageNames();
    let low = 0;
    let high = starts.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((starts[middle] as number) <= index) low = middle + 1;
      else high = middle;
    }
    return low > 0 ? starts[low - 1] : undefined;
  }

  #languageNames(): { starts: number[]; subjects: Set<Subject> } {
    if (this.#names === undefined) {
      const matches = [...this.text.matchAll(LANGUAGE_NAME)];
      this.#names = {
        // English explains no other script.
        starts: matches.filter(([, , , english]) => !english).map((match) => match.index),
        subjects: new Set(
          matches.map(([, chinese, korean, english]) =>
            chinese ? 'chinese' : korean ? 'korean' : english ? 'english' : 'other',
          ),
        ),
      };
    }
    return this.#names;
  }
}
