/** The languages that a text can name. `other` is any other that has a name in katakana. */
export type Subject = 'chinese' | 'korean' | 'english' | 'other';

/** A language's name in a text. */
export interface LanguageName {
  subject: Subject;
  index: number;
  /** It names what a product supports, which gives the page no reason to use the language. */
  isOffered: boolean;
}

/** How writers of one language show that foreign text is meant. */
export interface Cues {
  /** The language's name in English, for messages. */
  language: string;
  /** Whether a character shows that the sentence around it is in this language, as kana do in Japanese. */
  isOwnLetter(text: string, index: number): boolean;
  /** The names of languages in a text, in order. */
  findNames(text: string): LanguageName[];
  /** Matches the text between a language's name and a word that the name introduces. */
  introduction: RegExp;
  /** Sticky. What follows a word that is talked about, in a sentence that names a language. */
  citation: RegExp;
  /** Sticky. What follows a name or somebody's words: a reading, a title such as さん, or a verb of saying. */
  gloss: RegExp;
}
