import type { Run } from '../letters/runs.ts';
import { type LanguageName, listLanguageNames, NATIVE_NAMES } from '../locales/language-names.ts';
import type { Language } from '../locales/locale.ts';
import { sliceSentence } from './sentence.ts';

/** The words with which writers of one language show that foreign text is meant. */
interface Wording {
  /** Matches the text between a language's name and a word that the name introduces. */
  introduction: RegExp;
  /** Matches the end of the text before a word that is talked about: "the word", "called". */
  beforeCited: RegExp;
  /** Sticky. What follows a word that is talked about: "means". */
  afterCited: RegExp;
  /** Sticky. What follows a name or somebody's words: a reading in brackets, a title such as さん, a verb of saying. */
  gloss: RegExp;
  /** Sticky. What follows a phrase that the sentence takes as a noun, as it does a title or a message: a particle. */
  afterNoun: RegExp;
  /** Matches a sentence that announces a quotation, a message or a log. */
  announcement: RegExp;
}

/** How to tell meant foreign text from a leak, in the text of one language. */
export interface Cues extends Wording {
  /** The language's name in English, for messages. */
  language: string;
  /** Matches one letter of its own writing. */
  letters: RegExp;
  /** The kinds of run that those letters make. */
  ownRuns: Run['kind'][];
  /** Whether a character shows that the sentence around it is in this language. In Japanese, only kana do. */
  isOwnLetter(text: string, index: number): boolean;
  /** The names of other languages in a text, in order. */
  findNames(text: string): LanguageName[];
}

/** One set serves every language without cues of its own, since the words of one don't occur in the others. */
const WORDING: Wording = {
  introduction: /^/,
  beforeCited:
    /(?:\b(?:words?|terms?|phrase|characters?|letters?|called|named|known as|such as|like|written|spelled|says?|dit|mot|terme|palabra|palavra|Wort)|слов[оа]|термин|говор[ия]т|(?<![如是来來])[说說]|단어|[称稱]为|稱為|叫做?|写作|寫作)[ :：]*$/i,
  afterCited:
    /,? ?(?:(?:which |that )?(?:means?|meaning|translates|stands for|signifie|significa|bedeutet)\b|означает|значит|[은는]? ?[^.\n]{0,20}(?:뜻|의미)|이?라(?:는|고)|的?意思|意[为為指]|一[词詞])/y,
  gloss: /[*\uFFFC]{0,2} ?[(（[][^()（）[\]\n]{1,40}[)）\]]|先生|씨/y,
  afterNoun: /(?<=\w)[가-힣]|(?<=\w ?)(?:[을를은는이가의와과] |[的是一这這])|이?라[는고]/y,
  announcement:
    /오류|에러|메시지|경고|출력|원문|인용|프롬프트|예문|말했|답변|回答|[笔筆][记記]|[错錯][误誤]|报错|消息|訊息|警告|日志|日誌|[输輸]出|原文|引用|提示[词詞]|例句|[说說写寫]道?[:：]|ошибк|сообщени|цитат|оригинал|вывод|пишет/i,
};

/** Names of languages and scripts in everyday use that CLDR lacks. */
const INFORMAL_NAMES: Record<string, string> = {
  ja: 'kanji kana hiragana katakana furigana 일어 가나 히라가나 가타카나 假名 кандзи хирагана катакана',
  zh: 'mandarin cantonese hanzi pinyin 한자 한문 간체 번체 汉语 漢語 иероглиф',
  ko: 'hangul hanja 谚文 諺文 朝鲜语 хангыль',
};

/** In a sentence with one of these, a language is only something that a product supports. */
const SUPPORTS = /\bsupport|available in|prend en charge|поддерж|지원|支[持援]/i;

/** The cues of any language but Japanese, which has its own. */
export function makeCues({ tag, name, script }: Language, letters: RegExp): Cues {
  let search: Cues['findNames'] | undefined;
  return {
    ...WORDING,
    language: name,
    letters,
    ownRuns: [script === 'Latin' ? 'latin' : script === 'Han' ? 'kanji' : 'other'],
    isOwnLetter: (text, index) => letters.test(text.charAt(index)),
    findNames(text) {
      search ??= makeNameSearch(tag);
      return search(text);
    },
  };
}

function makeNameSearch(locale: string): Cues['findNames'] {
  const tags = new Map<string, string>();
  const informal = Object.entries(INFORMAL_NAMES).flatMap(([tag, names]) =>
    names.split(' ').map((name) => [name, tag] as const),
  );
  for (const [name, tag] of [...listLanguageNames(locale), ...Object.entries(NATIVE_NAMES), ...informal]) {
    if (tag === locale) continue;
    // Chinese says 日文 as well as 日语, and Russian inflects its names: китайский, на китайском.
    const spellings = [name, name.replace(/[语語]$/, '文'), name.replace(/文$/, '語'), name.replace(/(?<=ск)ий$/, '')];
    for (const spelling of spellings) tags.set(spelling.toLowerCase(), tag);
  }
  const names = [...tags.keys()].filter((name) => /^[\p{L}\p{M} -]+$/u.test(name)).sort((a, b) => b.length - a.length);
  const pattern = new RegExp(`(?<![a-zа-я])(?:${names.join('|')})(?!(?!s\\b|e[ns]?\\b)[a-z])`, 'gi');
  return (text) =>
    Array.from(text.matchAll(pattern), ({ 0: name, index }) => ({
      start: index,
      end: index + name.length,
      tag: tags.get(name.toLowerCase()) ?? 'und',
      isPassing: name in NATIVE_NAMES || SUPPORTS.test(sliceSentence(text, index, index + name.length)),
    }));
}
