import { listExemptions } from '../../core/exemptions.ts';
import type { DocumentContext, DocumentProblem, DocumentRule, Part, Spot } from '../../core/rule.ts';
import { type EntryText, readEntries } from './entries.ts';
import { japanese } from './ja/index.ts';
import { findUnexcused } from './leaks.ts';
import { isEnglish, isJapanese } from './locale.ts';

/** The first few words of a text, without Markdown's punctuation. */
const OPENING = /[^\s\uFFFC!-/:-@[-`{-~]{1,20}/u;

/** Reports an entry in a language that it doesn't declare. */
export const wrongLanguage: DocumentRule<'wrong-language'> = {
  id: 'wrong-language',
  level: 'error',
  description: 'A whole entry in a language that it does not declare',
  run: (context) =>
    context
      .once(readEntries)
      .flatMap((entry) => findMismatch(context, entry) ?? [])
      .filter((problem) => !isInLangElement(context, problem)),
};

function findMismatch(context: DocumentContext, entry: EntryText): DocumentProblem | undefined {
  const { language, declared, accountedFor, own } = entry;
  const describe = (spot: Spot | undefined, problem: string, isDoubtful: boolean): DocumentProblem | undefined => {
    const message = `This entry is in ${language.name}, ${problem}`;
    return spot && { part: spot.part, start: spot.start, end: spot.end, message, script: language.name, isDoubtful };
  };

  if (language.kind === 'other') {
    const advice = 'Write it in Japanese, or declare its language with `lang` in the front matter.';
    return accountedFor ? undefined : describe(findForeignText(context, own), `and doesn't say so. ${advice}`, false);
  }

  const mistaken = declared.findLast((locale) => isJapanese(locale) || isEnglish(locale));
  if (!mistaken || context.origin.detached) return undefined;
  if (language.kind !== (isJapanese(mistaken) ? 'latin' : 'japanese')) return undefined;
  return describe(
    findOpening(own),
    `but is declared as "${mistaken}". Translate it, or correct the declaration.`,
    true,
  );
}

function isInLangElement(context: DocumentContext, spot: Spot): boolean {
  const isExcused = listExemptions(context, wrongLanguage.id, spot).some(({ by }) => by === 'lang');
  if (isExcused) context.suppressed.lang++;
  return isExcused;
}

/** Where the foreign text begins. There is no such place if the author has marked all of it as meant. */
function findForeignText(context: DocumentContext, parts: Part[]): Spot | undefined {
  const countExcused = (): number => Object.values(context.suppressed).reduce((sum, count) => sum + count);
  const before = countExcused();
  const [match] = findUnexcused(context, japanese, parts);
  return match ?? (countExcused() > before ? undefined : findOpening(parts));
}

function findOpening(parts: Part[]): Spot | undefined {
  for (const part of parts) {
    const words = OPENING.exec(part.prose.text);
    if (words) return { part, start: words.index, end: words.index + words[0].length };
  }
  return undefined;
}
