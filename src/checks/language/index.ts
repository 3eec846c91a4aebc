import { LEAK_RULES } from './leak-rules.ts';
import { wrongLanguage } from './wrong-language.ts';

export { isForeignLetter, KANA } from './characters.ts';
export { findDeclaredLanguage, findPathLanguage } from './declarations.ts';
export { findCoverage } from './entries.ts';
export { identify, identifyAs } from './identify.ts';
export { findMatches } from './ja/matches.ts';
export { listLanguageNames, NATIVE_NAMES } from './language-names.ts';
export {
  findLocaleFolder,
  isJapanese,
  isLanguageName,
  isWrittenIn,
  JAPANESE,
  type Language,
  parseLocale,
  parseLocales,
} from './locale.ts';
export { findProfile } from './profiles.ts';
export { fitsLanguage, listPartLanguages, type PartLanguage } from './replacement.ts';
export { isSameLanguage } from './verdict.ts';

/** The rules about the language of a document's text. */
export const LANGUAGE_RULES = [...LEAK_RULES, wrongLanguage];
