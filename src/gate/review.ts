import type { Orphan } from '../unread/layout.ts';
import { type Baseline, compareWith, sizeOf } from './baseline.ts';
import { findEmpty, findInvalid, findShadowed } from './collection.ts';
import type { Outcome } from './entry.ts';
import { isIllegible } from './file.ts';
import type { Finding } from './finding.ts';
import type { Gate } from './gate.ts';
import { applyLevels } from './policy.ts';
import { listPublished, type Published } from './published.ts';
import { findRepeats } from './repeats.ts';
import { addOutcome, byPlace, emptyReport, isError, type Report, type Tracker, untracked } from './report.ts';
import type { Site } from './site.ts';
import { type Survey, surveySite } from './survey.ts';
import { notesOf, unreadFinding, unreadFolders } from './unread.ts';

/** What a review takes in, beyond the site's entries. */
export interface Scope {
  /** The files in a build's module graph. */
  traced?: string[];
  /** Leaves out the rules that compare every article with every other. */
  quick?: boolean;
  /** An earlier survey, if no file has come, gone or changed its imports since. */
  surveyed?: Survey;
  track?: Tracker;
}

/** The verdict on a site. */
export interface Review {
  report: Report;
  /** Every finding, those that the baseline holds included. */
  findings: Finding[];
  survey: Survey;
}

/** Whether what has loaded is enough to fail a build, whatever it goes on to import. */
export function failsOnLoad(gate: Gate, site: Site): boolean {
  const { findings } = checkLoaded(gate, site, listPublished(site, []), untracked);
  return (gate.baseline ? compareWith(gate.baseline, findings.sort(byPlace)).fresh : findings).some(isError);
}

/** Runs every rule on a site. A build, `check`, `baseline` and the dev server all get their verdict here. */
export async function reviewSite(
  gate: Gate,
  site: Site,
  { traced, quick, surveyed, track = untracked }: Scope = {},
): Promise<Review> {
  const survey = surveyed
    ? { ...surveyed, published: listPublished(site, surveyed.imported) }
    : surveySite(site, gate.policies, traced);
  const report = checkLoaded(gate, site, survey.published, track);
  const orphans = survey.orphans.filter(({ collection }) => gate.policies(collection).levels['unread-file'] !== 'off');
  const findings = [
    ...report.findings,
    ...orphans.flatMap((orphan) => checkOrphan(gate, orphan, survey)),
    ...(quick ? [] : await findRepeats(gate, site, survey, track)),
  ].sort(byPlace);

  applyBaseline(gate.baseline, report, findings);
  if (gate.baseline && !quick) report.stale = sizeOf(gate.baseline) - report.suppressed.baseline;
  const reported = new Set(report.findings.filter(({ rule }) => rule === 'unread-file').map(({ file }) => file));
  report.unread = unreadFolders(orphans, survey.homes, reported);
  report.notes = notesOf(survey.notes);
  report.imports = traced ? 'traced' : 'scanned';
  return { report, findings, survey };
}

/** Puts in a report those of the sorted `findings` that are new. */
export function applyBaseline(baseline: Baseline | undefined, report: Report, findings: Finding[]): void {
  const { known, fresh } = baseline ? compareWith(baseline, findings) : { known: [], fresh: findings };
  // Every field seems to be missing from a file that can't be decoded or parsed, and then only the cause is any help.
  const illegible = new Set(
    fresh.filter((finding) => isError(finding) && isIllegible(finding)).map(({ file }) => file),
  );
  report.findings = fresh.filter(({ rule, file }) => rule !== 'invalid-entry' || !illegible.has(file));
  report.suppressed.baseline = known.length;
}

/** The language rules on what is published, and the rules about collections. */
export function checkLoaded(gate: Gate, site: Site, published: Published[], track: Tracker): Report {
  gate.requireKnownCollections(site);
  const progress = track('Checking', published.length);
  // A file that two collections read is reported once, under the options that are harder on it.
  const outcomes = new Map<unknown, Outcome>();
  for (const each of published) {
    const key = each.content ?? each.file;
    const [earlier, outcome] = [outcomes.get(key), gate.check(site, each)];
    if (!earlier || errorsIn(outcome) > errorsIn(earlier)) outcomes.set(key, outcome);
    progress.tick();
  }
  progress.stop();

  const report = emptyReport();
  for (const outcome of outcomes.values()) addOutcome(report, outcome);
  for (const collection of site.collections) {
    const policy = gate.policies(collection.name);
    const shadowed = findShadowed(collection).filter(({ file }) => !policy.ignores(file));
    const settable = applyLevels([...shadowed, ...findEmpty(collection, site)], policy);
    report.findings = [...report.findings, ...settable, ...findInvalid(collection, site.root)];
  }
  return report;
}

function errorsIn({ findings }: Outcome): number {
  return findings.filter(isError).length;
}

/** `unread-file`, at the level that the file's likely collection gives it. */
export function checkOrphan(gate: Gate, orphan: Orphan, { homes }: Survey): Finding[] {
  return applyLevels([unreadFinding(orphan, homes)], gate.policies(orphan.collection));
}
