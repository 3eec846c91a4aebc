import { listExemptions } from '../../../core/exemptions.ts';
import type { DocumentContext, Part } from '../../../core/rule.ts';
import { toProse } from '../../../document/prose.ts';
import type { Exemption, Range } from '../../../document/types.ts';
import type { Profile } from '../leaks/profile.ts';
import { isWrittenLike } from '../locales/language-names.ts';
import { parseLocale } from '../locales/locale.ts';

/** How far a sentence is read on either side of a word. */
const REACH = 24;
/** Fewer letters of the page's own language may belong to a foreign name: 奈雪の茶饮. */
const FEWEST_OWN_LETTERS = 3;
/** Letters that many languages share, and that so don't show whose sentence it is. */
const SHARED_LETTERS = /[\p{sc=Han}\p{sc=Latin}]/gu;

/** The ignore comment or `lang` attribute by which the author has marked a range of a part as meant. */
export function findExcuse(
  context: DocumentContext,
  profile: Profile,
  found: Range & { rule: string; part: Part },
): Exemption | undefined {
  return listExemptions(context, found.rule, found).find(
    (exemption) =>
      exemption.by === 'comment' || (found.rule !== 'broken-text' && isInLanguage(exemption, profile, found)),
  );
}

/** A `lang` attribute excuses text of that language. It doesn't excuse a third one, or a slip in the page's own. */
function isInLanguage(element: Exemption, profile: Profile, { part, start, end }: Range & { part: Part }): boolean {
  const { text } = part.prose;
  const lang = element.lang ?? 'und';
  if (parseLocale(lang)?.tag === profile.tag || !isWrittenLike(lang, text.slice(start, end))) return false;

  const inside = toProse(part.prose, element);
  const before = text.slice(Math.max(inside.start, start - REACH), start).replace(SHARED_LETTERS, '');
  const after = text.slice(end, Math.min(inside.end, end + REACH)).replace(SHARED_LETTERS, '');
  const isOwn = (letter: string): boolean => profile.letters.test(letter);
  // A space before own letters may only part a word from its translation: 안녕 こんにちは.
  const isInSentence = isOwn(before.replace(/ $/, '').slice(-1)) || isOwn(after.charAt(0));
  return !isInSentence || [...before, ...after].filter(isOwn).length < FEWEST_OWN_LETTERS;
}
