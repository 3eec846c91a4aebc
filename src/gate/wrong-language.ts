import type { Range } from '../document/types.ts';
import type { Examination } from './examination.ts';
import type { Finding } from './finding.ts';
import { isEnglish, isJapanese } from './locale.ts';
import type { Passage, Reading } from './passages.ts';

/** The first few words of a text, without Markdown's punctuation. */
const OPENING = /[^\s\uFFFC!-/:-@[-`{-~]{1,20}/u;

type Spot = Range & { passage: Passage };

/** `wrong-language`: an entry in a language that it doesn't declare. */
export function findWrongLanguage(reading: Reading, examination: Examination): Finding[] {
  const { language, declared, accountedFor, own } = reading;
  const report = (spot: Spot | undefined, severity: Finding['severity'], problem: string): Finding[] => {
    if (!spot || examination.excuses(spot.passage, spot, 'wrong-language')) return [];
    const message = `This entry is in ${language.name}, ${problem}`;
    return [
      examination.findingIn(spot.passage, spot, { rule: 'wrong-language', severity, message, script: language.name }),
    ];
  };

  if (language.kind === 'other') {
    const advice = 'Write it in Japanese, or declare its language with `lang` in the front matter.';
    return accountedFor ? [] : report(firstUnmeant(own, examination), 'error', `and doesn't say so. ${advice}`);
  }

  const mistaken = declared.findLast((locale) => isJapanese(locale) || isEnglish(locale));
  if (!mistaken || examination.origin.detached) return [];
  if (language.kind !== (isJapanese(mistaken) ? 'latin' : 'japanese')) return [];
  return report(
    openingOf(own),
    'warning',
    `but is declared as "${mistaken}". Translate it, or correct the declaration.`,
  );
}

/** Where the foreign text begins. There is no such place if the author has marked all of it as meant. */
function firstUnmeant(passages: Passage[], examination: Examination): Spot | undefined {
  const meant = (): number => Object.values(examination.suppressed).reduce((sum, count) => sum + count);
  const before = meant();
  const [sign] = examination.signsIn(passages);
  return sign ?? (meant() > before ? undefined : openingOf(passages));
}

function openingOf(passages: Passage[]): Spot | undefined {
  for (const passage of passages) {
    const words = OPENING.exec(passage.prose.text);
    if (words) return { passage, start: words.index, end: words.index + words[0].length };
  }
  return undefined;
}
