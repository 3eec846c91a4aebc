import { findCoverage } from '../checks/language/index.ts';
import { listExemptions } from '../core/exemptions.ts';
import { type Finding, isError, type Place } from '../core/finding.ts';
import { makePlacer } from '../core/place.ts';
import { type DocumentResult, noneSuppressed } from '../core/report.ts';
import { type DocumentContext, type Origin, type Spot, withOnce } from '../core/rule.ts';
import { chooseSeverity, type Settings } from '../core/settings.ts';
import { valueAt } from '../document/fields.ts';
import type { Document } from '../document/types.ts';
import { DOCUMENT_RULES } from './document-rules.ts';

/** Runs the document rules on one document. Every interface comes through here. */
export function checkDocument(document: Document, origin: Origin, settings: Settings): DocumentResult {
  const context = withOnce<DocumentContext>({ document, origin, settings, suppressed: noneSuppressed() });
  const findings: Finding[] = [];

  for (const { id: rule, run } of DOCUMENT_RULES) {
    if (settings.levels[rule] === 'off') continue;
    for (const problem of run(context)) {
      if (listExemptions(context, rule, problem).some(({ by }) => by === 'comment')) {
        context.suppressed.comment++;
        continue;
      }
      const { message, suggestion, script, isDoubtful } = problem;
      const severity = chooseSeverity(settings, rule, isDoubtful);
      const place = findPlace(context, problem);
      if (severity) findings.push({ rule, severity, file: origin.file, message, suggestion, script, ...place });
    }
  }

  // A document with an error was checked, whatever its language.
  const { language, skipped } = findCoverage(context);
  return { findings, language, skipped: findings.some(isError) ? undefined : skipped, suppressed: context.suppressed };
}

/** Where a spot lies in the source. A field that isn't in the source gives a position within its own value. */
function findPlace({ document, origin, once }: DocumentContext, spot: Spot): Place & Pick<Finding, 'field'> {
  const { prose, path } = spot.part ?? {};
  if (!prose || !path || !origin.detached) return once(makeSourcePlacer)(prose?.locate(spot) ?? spot);
  const value = valueAt(document.data, path);
  const place = typeof value === 'string' ? makePlacer(value)(prose.locate(spot)) : makePlacer(prose.text)(spot);
  return { ...place, field: path.join('.') };
}

function makeSourcePlacer({ document }: DocumentContext): (spot: Spot) => Place {
  return makePlacer(document.source);
}
