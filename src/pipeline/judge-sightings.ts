import type { Language } from '../checks/language/index.ts';
import { listSources, makeTracer, type Trace } from '../checks/pages/index.ts';
import { covers } from '../core/exemptions.ts';
import { type Finding, isError } from '../core/finding.ts';
import { makePlacer } from '../core/place.ts';
import type { Settings } from '../core/settings.ts';
import { groupBy } from '../platform/order.ts';
import { findTextProblems, isJapaneseLine, type PageProblem, toFinding } from './check-page.ts';
import type { SiteResult } from './check-site.ts';

/** A problem, and the first page that shows it. */
export interface Sighting extends PageProblem {
  page: string;
  /** Its block is in another edition's language, and that edition's layout has it too. */
  isShared: boolean;
}

/** Text that a layout repeats keeps this many characters on one side of a word, whatever it interpolates on the other. */
const LAYOUT_CONTEXT = 4;

/**
 * The findings for what a site's pages show: at its source where that can be found, and else on the page. What the check
 * of an entry has covered gives none.
 */
export function judgeSightings(sightings: Sighting[], result: SiteResult, editions: Language[]): Finding[] {
  const { site, settingsFor } = result.context;
  const contents = result.checked.map(({ content }) => content);
  const traced: Finding[] = [];
  let untraced = sightings;
  for (const getSources of listSources(site, contents)) {
    if (untraced.length === 0) break;
    const shown = untraced.map((each) => each.shown);
    const trace = makeTracer(getSources(), shown, editions);
    untraced = untraced.filter((sighting) => {
      const traces = trace(sighting.shown, sighting.language);
      if (traces === 'covered') return false;
      traced.push(
        ...traces.flatMap((each) => judgeInSource(sighting, each, settingsFor(each.source.collection)) ?? []),
      );
      return traces.length === 0;
    });
  }
  const onPages = dropRepeats(untraced)
    .filter((sighting) => !sighting.isIgnored && !isEditionMeant(sighting))
    .flatMap((sighting) => judge(sighting, sighting.page, settingsFor()) ?? []);
  return [...dropReported(traced, result), ...onPages];
}

/** The finding at the place that a sighting comes from, under that file's options and ignore comments. */
function judgeInSource(sighting: Sighting, trace: Trace, settings: Settings): Finding | undefined {
  const { source, document, start, locale } = trace;
  const isIgnored = document.exemptions.some((each) => each.by === 'comment' && covers(each, start, sighting.rule));
  if (isIgnored || settings.ignores(source.file)) return undefined;

  // Chinese on a Japanese page is surely wrong if it comes from `ja.json`, and right if it comes from `zh.json`.
  const isInOwnEdition = locale?.script === sighting.language.script;
  if (!isInOwnEdition && isEditionMeant(sighting, locale)) return undefined;
  const edition = isInOwnEdition && !isJapaneseLine(sighting) ? undefined : sighting.edition;

  const place = makePlacer(document.source)(trace);
  const message = `${sighting.message} It is shown on ${sighting.page}.`;
  return judge({ ...sighting, edition, place, message }, source.file, settings);
}

/** Whether a block in another edition's language has a reason to be on the page. `locale` is that of its source. */
function isEditionMeant(sighting: Sighting, locale?: Language): boolean {
  const { edition, isShared } = sighting;
  return edition !== undefined && (isShared || isJapaneseLine(sighting) || edition.script === locale?.script);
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
