import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { type Language, parseLocale } from '../checks/language/index.ts';
import { listPages, listSources, makeTracer, type Page, PageFilter, type Trace } from '../checks/pages/index.ts';
import { covers } from '../core/exemptions.ts';
import { byPlace, type Finding, isError } from '../core/finding.ts';
import { makePlacer } from '../core/place.ts';
import type { Settings } from '../core/settings.ts';
import type { Site } from '../core/site.ts';
import { readDocumentFile } from '../document/file.ts';
import { once } from '../platform/lazy.ts';
import { groupBy } from '../platform/order.ts';
import { isInside } from '../platform/paths.ts';
import { checkDocument } from './check-document.ts';
import { findPageProblems, findTextProblems, isJapaneseLine, type PageProblem, toFinding } from './check-page.ts';
import type { SiteResult } from './check-site.ts';
import type { Gate } from './gate.ts';

/** What the check of a build's pages has found. */
export interface PagesResult {
  read: number;
  /** Those that the check of the entries doesn't account for. Each has a `page`. */
  findings: Finding[];
}

/** A problem, and the first page that shows it. */
type Sighting = PageProblem & { page: string };

/** How Astro begins the page that it writes for a redirect, which has no text of the site's. */
const REDIRECT = /^<!doctype html>\s*<title>Redirecting to: /i;
/** Text that a layout repeats keeps this many characters on one side of a word, whatever it interpolates on the other. */
const LAYOUT_CONTEXT = 4;

/** Checks the HTML files in a build's output, for what the check of its entries could not see. */
export function checkPages(gate: Gate, result: SiteResult, folder: string): PagesResult {
  const pages = listPages(result.context.site, folder);
  const getEditions = once(() => listEditions(result, pages));
  const { read, findings, sightings } = readPages(gate, result.context.site, pages, getEditions);
  const { traced, untraced } = traceSightings(gate, result, sightings, getEditions);
  const onPages = dropRepeats(untraced)
    .filter(({ isIgnored }) => !isIgnored)
    .flatMap((sighting) => judge(sighting, sighting.page, gate.settingsFor()) ?? []);
  return { read, findings: [...findings, ...dropReported(traced, result), ...onPages].sort(byPlace) };
}

/**
 * Checks the output of a build that left no record, as one made before an upgrade. Its sources may have changed since,
 * so only what is still in one of them counts.
 */
export function checkOldPages(gate: Gate, result: SiteResult): Finding[] {
  const { root, outDir } = result.context.site;
  const client = path.join(root, outDir, 'client');
  const folder = existsSync(path.join(client, '../server')) ? client : path.join(root, outDir);
  return checkPages(gate, result, folder).findings.filter(({ file }) => !isInside(outDir, file));
}

/** A site's result, with the findings of its pages among its own. */
export function withFindings(result: SiteResult, findings: Finding[]): SiteResult {
  return { ...result, findings: [...result.findings, ...findings].sort(byPlace) };
}

/** `findings` are about files that are their own source. `sightings` have each block of text once. */
function readPages(
  gate: Gate,
  site: Site,
  pages: Page[],
  getEditions: () => Language[],
): PagesResult & { sightings: Sighting[] } {
  const settings = gate.settingsFor();
  const filter = new PageFilter((text, language) => findTextProblems(text, language, settings).length === 0);
  const sightings = new Map<string, Sighting>();
  const findings: Finding[] = [];
  let read = 0;

  for (const { file, original, locale } of putRecordedFirst(pages, gate)) {
    if (settings.ignores(file) || (original && settings.ignores(original))) continue;
    const bytes = readFileSync(path.join(site.root, file));
    if (REDIRECT.test(bytes.toString('latin1', 0, 64))) continue;
    read++;
    if (filter.clears(bytes, locale)) continue;

    const page = readDocumentFile(path.join(site.root, file));
    const addFinding = (finding: Finding | undefined): unknown => finding && findings.push({ ...finding, page: file });
    if (page.format !== 'html') {
      checkDocument(page, { file: original ?? file }, settings).findings.forEach(addFinding);
      continue;
    }
    const { language, problems } = findPageProblems(page, { locale, getEditions }, settings);
    filter.learn(locale, language);
    for (const problem of problems) {
      const { rule, isDoubtful, isIgnored, shown } = problem;
      const key = [rule, problem.language.tag, isDoubtful, isIgnored, shown.start, shown.block].join();
      if (original) addFinding(isIgnored ? undefined : toFinding(problem, original, settings));
      // A slice of a string keeps the whole page in memory, and a clone doesn't.
      else if (!sightings.has(key)) sightings.set(key, structuredClone({ ...problem, page: file }));
    }
  }
  return { read, findings, sightings: [...sightings.values()] };
}

/** A finding with no source is named after the first page that shows it. A new page must not take it from the baseline. */
function putRecordedFirst(pages: Page[], { baseline }: Gate): Page[] {
  const recorded = new Set(Array.from(baseline?.values() ?? [], ({ file }) => file));
  return pages.toSorted((a, b) => Number(recorded.has(b.file.normalize())) - Number(recorded.has(a.file.normalize())));
}

/** The languages of the site's locales, of its locale folders and of its entries. */
function listEditions({ context, checked }: SiteResult, pages: Page[]): Language[] {
  const names = new Set([
    ...(context.site.i18n?.locales.flatMap(({ codes }) => codes) ?? []),
    ...checked.flatMap(({ result }) => result.language ?? []),
  ]);
  return [...new Set([...pages.map(({ locale }) => locale), ...[...names].map(parseLocale)])].flatMap(
    (each) => each ?? [],
  );
}

/** Looks for each sighting in the project. What an entry's check has covered is neither traced nor untraced. */
function traceSightings(
  gate: Gate,
  { context, checked }: SiteResult,
  sightings: Sighting[],
  getEditions: () => Language[],
): { traced: Finding[]; untraced: Sighting[] } {
  const contents = checked.map(({ content }) => content);
  const traced: Finding[] = [];
  let untraced = sightings;
  for (const getSources of listSources(context.site, contents)) {
    if (untraced.length === 0) break;
    const trace = makeTracer(
      getSources(),
      untraced.map(({ shown }) => shown),
      getEditions(),
    );
    untraced = untraced.filter((sighting) => {
      const traces = trace(sighting.shown, sighting.language);
      if (traces === 'covered') return false;
      traced.push(...traces.flatMap((each) => judgeInSource(gate, sighting, each) ?? []));
      return traces.length === 0;
    });
  }
  return { traced, untraced };
}

/** The finding at the place that a sighting comes from, under that file's options and ignore comments. */
function judgeInSource(gate: Gate, sighting: Sighting, trace: Trace): Finding | undefined {
  const { source, document, start, locale } = trace;
  const settings = gate.settingsFor(source.collection);
  const isIgnored = document.exemptions.some((each) => each.by === 'comment' && covers(each, start, sighting.rule));
  if (isIgnored || settings.ignores(source.file)) return undefined;

  const place = makePlacer(document.source)(trace);
  const message = `${sighting.message} It is shown on ${sighting.page}.`;
  return judge({ ...sighting, place, message }, source.file, settings, locale);
}

/**
 * The finding for a sighting, if its block has the problem by itself too. The rules are harder on a text that has slipped
 * elsewhere, but the rest of a page has other authors, and a leak in an entry says nothing about the layout. `locale` is
 * the edition that its source is for.
 */
function judge(sighting: Sighting, file: string, settings: Settings, locale?: Language): Finding | undefined {
  const { shown, language, edition, rule, page } = sighting;
  // Chinese on a Japanese page is right if it comes from `zh.json`, and surely wrong if it comes from `ja.json`.
  if (edition && edition.script === locale?.script) return undefined;
  const isInOwnEdition = locale?.script === language.script;
  const isJapanese = isJapaneseLine(sighting);
  if (isJapanese && !isInOwnEdition) return undefined;

  const alone = findTextProblems(shown.block, language, settings).find(
    (problem) => problem.rule === rule && problem.start < shown.end && shown.start < problem.end,
  );
  const isDoubtful = sighting.isDoubtful || alone?.isDoubtful;
  const finding =
    alone &&
    toFinding(
      { ...sighting, isDoubtful, edition: isInOwnEdition && !isJapanese ? undefined : edition },
      file,
      settings,
    );
  return finding && { ...finding, page };
}

/**
 * Keeps one finding for each place, the gravest. Pages of several editions may show it, and an imported data file has been
 * checked by itself.
 */
function dropReported(traced: Finding[], { findings }: SiteResult): Finding[] {
  const toLine = ({ file, line }: Finding): string => `${file}:${line}`;
  const byLine = groupBy(traced.length > 0 ? findings.filter(({ script }) => script) : [], toLine);
  return [...traced.filter(isError), ...traced.filter((each) => !isError(each))].filter((finding) => {
    const others = byLine.get(toLine(finding)) ?? [];
    const overlaps = ({ column, endColumn }: Finding): boolean =>
      column === finding.column || (column < finding.endColumn && finding.column < endColumn);
    if (others.some(overlaps)) return false;
    byLine.set(toLine(finding), [...others, finding]);
    return true;
  });
}

/** Keeps one sighting of a word that pages show with the same text before it, or the same text after it. */
function dropRepeats(sightings: Sighting[]): Sighting[] {
  const seen = new Set<string>();
  return [...groupBy(sightings, ({ page }) => page).values()].flatMap((onPage) => {
    const sides = onPage.map(({ shown: { block, start, end } }) => [
      `before ${block.slice(Math.max(0, start - LAYOUT_CONTEXT), end)}`,
      `after ${block.slice(start, end + LAYOUT_CONTEXT)}`,
    ]);
    const fresh = onPage.filter((_, index) => !sides[index]?.some((side) => seen.has(side)));
    for (const side of sides.flat()) seen.add(side);
    return fresh;
  });
}
