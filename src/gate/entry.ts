import type { Document, Range } from '../document/types.ts';
import { judge } from '../language/judgement.ts';
import type { Sign } from '../language/types.ts';
import type { Finding } from './finding.ts';
import { accountsFor, isEnglish, isJapanese, localesInPath } from './locale.ts';
import { type Passage, type Reading, readEntries } from './passages.ts';
import { type Place, placesIn } from './place.ts';
import { applyLevels, type Policy } from './policy.ts';
import { exemptionAt, noneSuppressed, type Suppressed, signsBesides } from './suppression.ts';

/** Why a file was not checked. */
export type Skip = 'notJapanese' | 'noText' | 'ignored';

/** What the language rules made of one file. */
export interface Outcome {
  findings: Finding[];
  skipped?: Skip;
  suppressed: Suppressed;
}

/** What is known about a document from outside it. */
export interface Origin {
  file: string;
  /** The site's default locale. */
  locale?: string;
  /** Its fields come from a loader or a schema, so they aren't in its source and may hold a schema's defaults. */
  detached?: boolean;
}

/** A sign, with the passage that its offsets refer to. */
type PlacedSign = Sign & { passage: Passage };

/** The state of one document's check. */
interface Check extends Origin {
  document: Document;
  policy: Policy;
  suppressed: Suppressed;
  placeInSource(range: Range): Place;
}

/** Runs the language rules on a document. Every interface comes through here. */
export function checkDocument(document: Document, origin: Origin, policy: Policy): Outcome {
  const suppressed = noneSuppressed();
  const check: Check = { ...origin, document, policy, suppressed, placeInSource: placesIn(document.source) };
  const readings = readEntries(document);

  const findings = [
    ...document.faults.map(({ message, ...range }): Finding => {
      return { rule: 'unreadable-file', severity: 'error', file: origin.file, ...check.placeInSource(range), message };
    }),
    ...readings.flatMap((reading) => [...checkLanguage(reading, check), ...checkJapanese(reading, check)]),
  ];

  const outcome: Outcome = { findings: applyLevels(findings, policy), suppressed };
  if (readings.every(({ japanese }) => japanese.length === 0) && !findings.some((f) => f.severity === 'error')) {
    outcome.skipped = readings.every(({ language }) => language.kind === 'none') ? 'noText' : 'notJapanese';
  }
  return outcome;
}

function checkJapanese({ japanese }: Reading, check: Check): Finding[] {
  return judge(signsIn(japanese, check)).map((sign) => ({
    rule: sign.rule,
    severity: sign.severity,
    file: check.file,
    ...placeOf(sign.passage, sign, check),
    message: sign.message,
    suggestion: sign.suggestion,
    script: sign.script,
  }));
}

/** `wrong-language`: an entry in a language that it doesn't declare. */
function checkLanguage({ language, declared, own }: Reading, check: Check): Finding[] {
  const declarations = declared ? [declared] : localesInPath(check.file);
  const report = (severity: Finding['severity'], passage: Passage, range: Range, message: string): Finding[] => {
    if (isExempt(passage, range, 'wrong-language', check)) return [];
    const place = placeOf(passage, range, check);
    return [{ rule: 'wrong-language', severity, file: check.file, ...place, message, script: language.name }];
  };

  if (language.kind === 'other') {
    const text = own.map(({ prose }) => prose.text).join('\n');
    if (!declared && check.locale) declarations.push(check.locale);
    if (declarations.some((locale) => accountsFor(locale, text))) return [];
    const before = check.suppressed.allow + check.suppressed.comment + check.suppressed.lang;
    const [sign] = signsIn(own, check);
    const allMeant = !sign && check.suppressed.allow + check.suppressed.comment + check.suppressed.lang > before;
    const first = sign ? { passage: sign.passage, range: sign } : openingOf(own);
    if (allMeant || !first) return [];
    const message = `This entry is in ${language.name}, and doesn't say so. Write it in Japanese, or declare its language with \`lang\` in the front matter.`;
    return report('error', first.passage, first.range, message);
  }

  const contradicts = language.kind === 'latin' ? isJapanese : language.kind === 'japanese' ? isEnglish : undefined;
  const mistaken = declarations.findLast((locale) => isJapanese(locale) || isEnglish(locale));
  if (check.detached || !mistaken || !contradicts?.(mistaken)) return [];
  const opening = openingOf(own);
  const message = `This entry is in ${language.name}, but is declared as "${mistaken}". Translate it, or correct the declaration.`;
  return opening ? report('warning', opening.passage, opening.range, message) : [];
}

/** The first words of an entry, which stand for all of it. */
function openingOf(passages: Passage[]): { passage: Passage; range: Range } | undefined {
  for (const passage of passages) {
    const words = /[^\s\uFFFC!-/:-@[-`{-~]{1,20}/u.exec(passage.prose.text);
    if (words) return { passage, range: { start: words.index, end: words.index + words[0].length } };
  }
  return undefined;
}

/** The signs that the author has not said are meant. */
function signsIn(passages: Passage[], check: Check): PlacedSign[] {
  return passages.flatMap((passage) =>
    signsBesides(check.policy.allow, passage.prose.text, check.suppressed)
      .filter((sign) => !isExempt(passage, sign, sign.rule, check))
      .map((sign) => Object.assign(sign, { passage })),
  );
}

/** Also counts the exemption's use. */
function isExempt({ prose, path }: Passage, range: Range, rule: Finding['rule'], check: Check): boolean {
  const { exemptions } = check.document;
  if (exemptions.length === 0 || (path && check.detached)) return false;
  const exemption = exemptionAt(exemptions, prose.locate(range), rule);
  if (exemption) check.suppressed[exemption.by]++;
  return exemption !== undefined;
}

function placeOf({ prose, path }: Passage, range: Range, check: Check): Place & Pick<Finding, 'field'> {
  if (!path || !check.detached) return check.placeInSource(prose.locate(range));
  const value: unknown = path.reduce((parent, key) => Object(parent)[key], check.document.data);
  const place = typeof value === 'string' ? placesIn(value)(prose.locate(range)) : placesIn(prose.text)(range);
  return { ...place, field: path.join('.') };
}
