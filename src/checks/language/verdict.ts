import type { Declaration } from './declarations.ts';
import { hasLatinSentence, identify, identifyAs, isConvincing } from './identify.ts';
import { CHINESE, isWrittenIn, JAPANESE, type Language, NO_LANGUAGE } from './locale.ts';
import { identifyChinese } from './zh/forms.ts';

/** What a text is written in, and how that stands with what is declared of it. */
export interface LanguageVerdict {
  language: Language;
  /** A declaration that names that language. */
  agreed?: Declaration;
  /** A declaration that names another, and so publishes the text in the wrong edition. */
  opposed?: Declaration;
}

/** Enough for a few paragraphs, even where they are full of links. */
const OPENING_LENGTH = 1500;
/** A comment, and a line that begins as a tag, an expression or indented code does. */
const UNSEEN = /<!--.*?-->|^(?: {0,3}[<{]| {4}|\t)[^\n]*/gms;
/** What may hide any number of the lines after it: a fence, maths, a comment, a script or an export. */
const MAY_HIDE = /```|~~~|\$\$|<!--(?!.*?-->)|\{\/\*|\{% *comment|<(?:script|style|pre)\b|^export /ms;

/**
 * The verdict on a body whose source plainly opens in the language that it should be in. Most do, and parsing costs
 * more than every rule together. Any other gives nothing here, and has to be parsed for `judgeLanguage`.
 */
export function judgeLanguageBySource(source: string, declarations: Declaration[]): LanguageVerdict | undefined {
  const [unhidden = ''] = source.slice(0, OPENING_LENGTH).split(MAY_HIDE, 1);
  const opening = unhidden.replace(UNSEEN, '');
  const verdict = judgeLanguage(opening, declarations);
  const isInPlace = !verdict.opposed && (verdict.agreed !== undefined || needsNoDeclaration(verdict.language));
  return isInPlace && isConvincing(opening, source, verdict.language) ? verdict : undefined;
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
