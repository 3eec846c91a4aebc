import { hasLatinSentence, identify, identifyAs } from '../identify/identify.ts';
import { CHINESE, isWrittenIn, JAPANESE, type Language, NO_LANGUAGE } from '../locales/locale.ts';
import { identifyChinese } from '../zh/forms.ts';
import type { Declaration } from './declarations.ts';

/** What a text is written in, and how that stands with what is declared of it. */
export interface LanguageVerdict {
  language: Language;
  /** A declaration that names that language. */
  agreed?: Declaration;
  /** A declaration that names another, and so publishes the text in the wrong edition. */
  opposed?: Declaration;
}

/**
 * Compares a text with its declarations. Each source of them has to agree with it, except the site's default locale,
 * which speaks only when nothing else does. Within one source any may agree: `ja/lessons/en/` holds Japanese.
 */
export function judgeLanguage(text: string, declarations: Declaration[]): LanguageVerdict {
  const explicit = declarations.filter(({ isAmbiguous, source }) => !isAmbiguous && source !== 'site');
  if (explicit.length > 0) return compare(text, explicit);

  const found = identify(text);
  const agreed = declarations.find(({ language }) => isWrittenIn(found, language));
  const defaults = declarations.filter(({ isAmbiguous }) => !isAmbiguous);
  if (defaults.length > 0 && !agreed?.isAmbiguous) return compare(text, defaults);
  return { language: found === CHINESE ? identifyChinese(text, found) : (agreed?.language ?? found), agreed };
}

function compare(text: string, declarations: Declaration[]): LanguageVerdict {
  const results = declarations.map((declaration) => {
    const language = identifyAs(text, declaration.language);
    return { declaration, language, isAgreed: isSameLanguage(language, declaration.language) };
  });
  const agreeing = results.filter(({ isAgreed }) => isAgreed);
  const { language = NO_LANGUAGE, declaration } = agreeing[0] ?? results[0] ?? {};
  if (!declaration || language === NO_LANGUAGE) return { language };
  // A list of product names is in Latin letters in every edition.
  if (agreeing.length === 0 && language.script === 'Latin' && !hasLatinSentence(text)) {
    return { language: declaration.language, agreed: declaration };
  }
  const opposed = declarations.find(({ source }) => !agreeing.some((each) => each.declaration.source === source));
  return { language, agreed: agreeing[0]?.declaration, opposed };
}

/** Whether a language is the one that is declared or listed. Plain `zh` stands for both kinds of Chinese. */
export function isSameLanguage(language: Language, declared: Language): boolean {
  return (
    language.tag === declared.tag || (language.script === declared.script && [language, declared].includes(CHINESE))
  );
}

/** Whether a text may be in this language with nothing to say so. Any other is taken for Japanese gone wrong. */
export function needsNoDeclaration(language: Language): boolean {
  return language === JAPANESE || language === NO_LANGUAGE || language.script === 'Latin';
}
