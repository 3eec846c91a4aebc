import { realpathSync } from 'node:fs';
import path from 'node:path';
import type { Orphan } from '../unread/layout.ts';
import { explainUnread } from '../unread/orphans.ts';
import { findInvalid } from './collection.ts';
import { readFile } from './file.ts';
import type { Finding } from './finding.ts';
import type { Gate } from './gate.ts';
import { WHOLE_FILE } from './place.ts';
import { findRepeats } from './repeats.ts';
import { byPlace, type Report, type Tracker } from './report.ts';
import { applyBaseline, checkLoaded } from './review.ts';
import type { Site } from './site.ts';
import { layoutOf, type Survey, surveySite } from './survey.ts';
import { unreadFinding, unreadFolders } from './unread.ts';

/** Answers for some files alone: will a loader read each, does it meet its schema, and is it clean? */
export async function reviewFiles(gate: Gate, site: Site, files: string[], track: Tracker): Promise<Report> {
  const survey = surveySite(site, gate.policies);
  const named = new Set(files.map(asRead(site, survey)));
  const layout = layoutOf(site);
  const orphans = new Map(survey.orphans.map((orphan) => [orphan.file, orphan]));
  const unread = [...named]
    .filter((file) => !survey.read.has(file))
    .map((file) => orphans.get(file) ?? explainUnread(layout, file))
    .filter(({ file, collection }) => !gate.policies(collection).ignores(file));

  const published = survey.published.filter(({ file }) => named.has(file));
  const listed = new Set([...published, ...unread].map(({ file }) => file));
  const others = [...named].filter((file) => !listed.has(file)).map((file) => ({ file }));
  const report = checkLoaded(gate, site, [...published, ...unread, ...others], track);

  const compared = { ...survey, orphans: [...survey.orphans, ...unread.filter(({ file }) => !orphans.has(file))] };
  const findings = [...report.findings, ...(await findRepeats(gate, site, compared, track))];
  applyBaseline(gate.baseline, report, findings.filter((finding) => concerns(named, finding)).sort(byPlace));

  // Asked about by name, a file that won't be published is a failure whatever the options or the baseline say.
  const misplaced = await Promise.all(unread.map((orphan) => checkMisplaced(site, orphan, survey)));
  report.findings = [...report.findings.map((finding) => turnTo(named, finding)), ...misplaced.flat()].sort(byPlace);
  report.unread = unreadFolders(unread, survey.homes, named);
  report.imports = 'scanned';
  return report;
}

/** Gives the path under which a file is read, when a link or letter case leads to it by another. */
function asRead({ root }: Site, { read }: Survey): (file: string) => string {
  const realOf = (file: string): string => {
    try {
      return realpathSync.native(path.join(root, file));
    } catch {
      return file;
    }
  };
  let byRealPath: Map<string, string> | undefined;
  return (file) => {
    if (read.has(file)) return file;
    byRealPath ??= new Map([...read].map((each) => [realOf(each), each]));
    return byRealPath.get(realOf(file)) ?? file;
  };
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

/** Says where a file belongs, and what the schema there would say of it, so that one attempt can fix both. */
async function checkMisplaced(site: Site, orphan: Orphan, { homes }: Survey): Promise<Finding[]> {
  const unread: Finding = { ...unreadFinding(orphan, homes), severity: 'error' };
  const collection = site.collections.find(({ name }) => name === orphan.collection);
  if (!collection) return [unread];
  const issues = await collection.validate(readFile(path.join(site.root, orphan.file)).data);
  return [unread, ...findInvalid({ ...collection, rejections: [{ file: orphan.file, issues }] }, site.root)];
}
