import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { type Language, parseLocale } from '../checks/language/index.ts';
import {
  findPageLocale,
  listPages,
  listSources,
  makeTracer,
  type Page,
  PageFilter,
  type Trace,
} from '../checks/pages/index.ts';
import { covers } from '../core/exemptions.ts';
import { byPlace, type Finding, isError } from '../core/finding.ts';
import { makePlacer } from '../core/place.ts';
import type { Settings } from '../core/settings.ts';
import { readDocumentFile } from '../document/file.ts';
import { once } from '../platform/lazy.ts';
import { groupBy } from '../platform/order.ts';
import { isInside } from '../platform/paths.ts';
import { checkDocument } from './check-document.ts';
import { findPageProblems, findTextProblems, type PageProblem, toFinding } from './check-page.ts';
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
  const { read, findings, sightings } = readPages(gate, result, folder);
  const { traced, untraced } = traceSightings(gate, result, sightings);
  const onPages = dropRepeats(untraced).flatMap((sighting) => {
    const finding = !sighting.isIgnored && judge(sighting, sighting.page, gate.settingsFor());
    return finding || [];
  });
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
function readPages(gate: Gate, result: SiteResult, folder: string): PagesResult & { sightings: Sighting[] } {
  const { site } = result.context;
  const settings = gate.settingsFor();
  const all = listPages(site, folder).map((page) => ({ ...page, locale: findPageLocale(page.served, site.i18n) }));
  const getEditions = once(() => listEditions(result, all));
  const filter = new PageFilter((text, language) => findTextProblems(text, language, settings).length === 0);
  const sightings = new Map<string, Sighting>();
  const findings: Finding[] = [];
  let read = 0;

  for (const { file, original, locale } of putRecordedFirst(all, gate)) {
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
      const key = [
        problem.rule,
        problem.isDoubtful,
        problem.isIgnored,
        problem.shown.start,
        problem.shown.block,
      ].join();
      if (original) addFinding(problem.isIgnored ? undefined : toFinding(problem, original, settings));
      // A slice of a string keeps the whole page in memory, and a clone doesn't.
      else if (!sightings.has(key)) sightings.set(key, structuredClone({ ...problem, page: file }));
    }
  }
  return { read, findings, sightings: [...sightings.values()] };
}

/** A finding with no source is named after the first page that shows it. A new page must not take it from the baseline. */
function putRecordedFirst<Item extends Page>(pages: Item[], { baseline }: Gate): Item[] {
  const recorded = new Set(Array.from(baseline?.values() ?? [], ({ file }) => file));
  return pages.toSorted((a, b) => Number(recorded.has(b.file.normalize())) - Number(recorded.has(a.file.normalize())));
}

/** The languages of the site's locales, of its locale folders and of its entries. */
function listEditions({ context, checked }: SiteResult, pages: { locale?: Language }[]): Language[] {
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
): { traced: Finding[]; untraced: Sighting[] } {
  const byPosition = new Map<string, Finding>();
  let untraced = sightings;
  for (const sources of listSources(
    context.site,
    checked.map(({ content }) => content),
  )) {
    if (untraced.length === 0) break;
    const trace = makeTracer(
      sources(),
      untraced.map(({ shown }) => shown),
    );
    untraced = untraced.filter((sighting) => {
      const traces = trace(sighting.shown, sighting.language);
      for (const finding of traces === 'covered'
        ? []
        : traces.flatMap((each) => judgeInSource(gate, sighting, each) ?? [])) {
        const key = [finding.file, finding.line, finding.column].join();
        const earlier = byPosition.get(key);
        if (!earlier || (isError(finding) && !isError(earlier))) byPosition.set(key, finding);
      }
      return traces !== 'covered' && traces.length === 0;
    });
  }
  return { traced: [...byPosition.values()], untraced };
}

/** The finding at the place that a sighting comes from, under that file's options and ignore comments. */
function judgeInSource(gate: Gate, sighting: Sighting, trace: Trace): Finding | undefined {
  const { source, document, start } = trace;
  const settings = gate.settingsFor(source.collection);
  const isIgnored = document.exemptions.some((each) => each.by === 'comment' && covers(each, start, sighting.rule));
  if (isIgnored || settings.ignores(source.file)) return undefined;

  const place = makePlacer(document.source)(trace);
  const message = `${sighting.message} It is shown on ${sighting.page}.`;
  return judge({ ...sighting, place, message }, source.file, settings);
}

/**
 * The finding for a sighting, if its block has the problem by itself too. The rules are harder on a text that has slipped
 * elsewhere, but the rest of a page has other authors, and a leak in an entry says nothing about the layout.
 */
function judge(sighting: Sighting, file: string, settings: Settings): Finding | undefined {
  const { shown, language, rule, page } = sighting;
  const alone = findTextProblems(shown.block, language, settings).find(
    (problem) => problem.rule === rule && problem.start < shown.end && shown.start < problem.end,
  );
  const finding =
    alone && toFinding({ ...sighting, isDoubtful: sighting.isDoubtful || alone.isDoubtful }, file, settings);
  return finding && { ...finding, page };
}

/** An imported data file has been checked by itself, and may have a finding at the same place already. */
function dropReported(traced: Finding[], { findings }: SiteResult): Finding[] {
  const byLine = groupBy(traced.length > 0 ? findings : [], ({ file, line }) => `${file}:${line}`);
  return traced.filter(
    ({ file, line, column, endColumn }) =>
      !byLine
        .get(`${file}:${line}`)
        ?.some((other) => other.script && other.column < endColumn && column < other.endColumn),
  );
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
