import type { Document } from '../document/types.ts';
import { judge } from '../language/judgement.ts';
import { Examination, type Origin } from './examination.ts';
import type { Finding } from './finding.ts';
import { type Reading, readEntries } from './passages.ts';
import { applyLevels, type Policy } from './policy.ts';
import type { Suppressed } from './report.ts';
import { findWrongLanguage } from './wrong-language.ts';

/** Why a file was not checked. */
export type Skip = 'notJapanese' | 'noText' | 'ignored';

/** What the language rules made of one file. */
export interface Outcome {
  findings: Finding[];
  skipped?: Skip;
  suppressed: Suppressed;
}

/** Runs the language rules on a document. Every interface comes through here. */
export function checkDocument(document: Document, origin: Origin, policy: Policy): Outcome {
  const examination = new Examination(document, origin, policy.allow);
  const readings = readEntries(document, origin);

  const findings = document.faults.map(({ message, ...range }) =>
    examination.findingAt(range, { rule: 'unreadable-file', severity: 'error', message }),
  );
  for (const reading of readings) {
    findings.push(...findWrongLanguage(reading, examination));
    for (const sign of judge(examination.signsIn(reading.japanese))) {
      findings.push(examination.findingIn(sign.passage, sign, sign));
    }
  }

  const skipped = findings.some(({ severity }) => severity === 'error') ? undefined : skipOf(readings);
  return { findings: applyLevels(findings, policy), skipped, suppressed: examination.suppressed };
}

function skipOf(readings: Reading[]): Skip | undefined {
  if (readings.some(({ japanese }) => japanese.length > 0)) return undefined;
  return readings.every(({ language }) => language.kind === 'none') ? 'noText' : 'notJapanese';
}
