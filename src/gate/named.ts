import path from 'node:path';
import { isArticle } from '../document/format.ts';
import { isInside } from '../document/paths.ts';
import type { Orphan } from '../unread/layout.ts';
import { asKnown } from '../unread/links.ts';
import { explainUnread, OUTSIDE } from '../unread/orphans.ts';
import { findInvalid, issuesAt } from './collection.ts';
import { readFile } from './file.ts';
import type { Finding } from './finding.ts';
import type { Gate } from './gate.ts';
import { WHOLE_FILE } from './place.ts';
import type { Published } from './published.ts';
import { findRepeats } from './repeats.ts';
import { byPlace, type Report, type Tracker } from './report.ts';
import { applyBaseline, checkLoaded } from './review.ts';
import type { Site } from './site.ts';
import { type Survey, surveySite } from './survey.ts';
import { unreadFinding, unreadFolders } from './unread.ts';

/** Answers for some files alone: will a loader read each, does it meet its schema, and is it clean? */
export async function reviewFiles(gate: Gate, site: Site, files: string[], track: Tracker): Promise<Report> {
  const survey = surveySite(site, gate.policies);
  const named = new Set(files.map(asKnown(site.root, survey.read)));
  const orphans = new Map(survey.orphans.map((orphan) => [orphan.file, orphan]));
  const outside = [...named]
    .filter((file) => !survey.read.has(file))
    .map((file) => orphans.get(file) ?? explainUnread(survey.layout, file))
    .filter(({ file, collection }) => !gate.policies(collection).ignores(file));

  const published = survey.published.filter(({ file }) => named.has(file));
  const listed = new Set([...published, ...outside].map(({ file }) => file));
  const others = [...named].filter((file) => !listed.has(file)).map((file) => ({ file }));
  const report = checkLoaded(gate, site, [...published, ...outside, ...others], track);

  // Until it is copied, an edited file would be taken for a duplicate of its own older copy.
  const unread = outside.filter((orphan) => !awaitsCopying(orphan, survey));
  const compared = { ...survey, orphans: [...survey.orphans.filter(({ file }) => !named.has(file)), ...unread] };
  const rejected = new Set(report.findings.filter(({ rule }) => rule === 'invalid-entry').map(({ file }) => file));
  const tried = [...published, ...outside].filter(({ file }) => isArticle(file) && !rejected.has(file));
  const findings = [
    ...report.findings,
    ...(await Promise.all(tried.map((each) => tryAgainstCollection(site, each)))).flat(),
    ...(await findRepeats(gate, site, compared, track)),
  ];
  applyBaseline(gate.baseline, report, findings.filter((finding) => concerns(named, finding)).sort(byPlace));

  // Asked about by name, a file that won't be published is a failure whatever the options or the baseline say.
  const misplaced = unread.map((orphan): Finding => ({ ...unreadFinding(orphan, survey.homes), severity: 'error' }));
  report.findings = [...report.findings.map((finding) => turnTo(named, finding)), ...misplaced].sort(byPlace);
  report.unread = unreadFolders(unread, survey.homes, named);
  report.imports = 'scanned';
  return report;
}

/** Whether a file lies in the folder that a git-ignored base is filled from, where `init` says to write. */
function awaitsCopying({ file, collection, reason }: Orphan, { homes, layout }: Survey): boolean {
  const home = collection === undefined ? undefined : homes.get(collection);
  return (
    home !== undefined && isInside(home, file) && reason === OUTSIDE && layout.extensions.includes(path.extname(file))
  );
}

function concerns(named: Set<string>, { file, other }: Finding): boolean {
  return named.has(file) || (other !== undefined && named.has(other.file));
}

/** A clash of ids is the fault of whichever file was asked about. Another file's copy of it is only worth knowing. */
function turnTo(named: Set<string>, finding: Finding): Finding {
  if (named.has(finding.file) || !finding.other) return finding;
  if (finding.rule !== 'shadowed-entry') return { ...finding, severity: 'warning' };
  return { ...finding, ...WHOLE_FILE, file: finding.other.file, other: { file: finding.file, line: 1 } };
}

/**
 * A misplaced file is told what the schema would say of it, so that one attempt can fix both. A loaded one has passed
 * the schema, but Astro looks for its images only later in a build.
 */
async function tryAgainstCollection(
  { root, collections }: Site,
  { file, collection: name, content }: Published,
): Promise<Finding[]> {
  const collection = collections.find((each) => each.name === name);
  if (!collection || content) return [];
  const place = path.join(root, file);
  const issues = await issuesAt(collection, readFile(place), place);
  return findInvalid({ name: collection.name, rejections: [{ file, issues }] }, root);
}
