import type { Language } from '../../checks/language/index.ts';
import { listSources, makeTracer, type Trace } from '../../checks/pages/index.ts';
import { covers } from '../../core/exemptions.ts';
import { type Finding, putErrorsFirst } from '../../core/finding.ts';
import { makePlacer } from '../../core/place.ts';
import type { Settings } from '../../core/settings.ts';
import { groupBy } from '../../platform/order.ts';
import type { SiteResult } from '../check-site.ts';
import { findTextProblems, isJapaneseLine, type PageProblem, toPageFinding } from './check-page.ts';

/** A problem, and the first page that shows it. */
export interface Occurrence extends PageProblem {
  page: string;
  /** Another edition has its block too: in the layout, if it is in that language, or on the page that this falls back to. */
  isShared: boolean;
}

/** Text that a layout repeats keeps this many characters on one side of a word, whatever it interpolates on the other. */
const LAYOUT_CONTEXT = 4;

/**
 * The findings for what a site's pages show: at its source where that can be found, and else on the page. What the check
 * of an entry has covered gives none.
 */
export function judgeOccurrences(occurrences: Occurrence[], result: SiteResult, editions: Language[]): Finding[] {
  const { site, settingsFor } = result.context;
  const contents = result.checked.map(({ content }) => content);
  const traced: Finding[] = [];
  let untraced = occurrences;
  for (const getSources of listSources(site, contents)) {
    if (untraced.length === 0) break;
    const shown = untraced.map((each) => each.shown);
    const trace = makeTracer(getSources(), shown, editions);
    untraced = untraced.filter((occurrence) => {
      const traces = trace(occurrence.shown, occurrence.language);
      if (traces === 'covered') return false;
      traced.push(
        ...traces.flatMap((each) => judgeInSource(occurrence, each, settingsFor(each.source.collection)) ?? []),
      );
      return traces.length === 0;
    });
  }
  const onPages = dropRepeats(untraced)
    .filter((occurrence) => !occurrence.isIgnored && !isEditionMeant(occurrence))
    .flatMap((occurrence) => judge(occurrence, occurrence.page, settingsFor()) ?? []);
  return [...dropReported(traced, result), ...onPages];
}

/** The finding at the place that an occurrence comes from, under that file's options and ignore comments. */
function judgeInSource(occurrence: Occurrence, trace: Trace, settings: Settings): Finding | undefined {
  const { source, document, start, locale } = trace;
  const isIgnored = document.exemptions.some((each) => each.by === 'comment' && covers(each, start, occurrence.rule));
  if (isIgnored || settings.ignores(source.file)) return undefined;

  // Chinese on a Japanese page is surely wrong if it comes from `ja.json`, and right if it comes from `zh.json`.
  const isInOwnEdition = locale?.script === occurrence.language.script;
  if (!isInOwnEdition && isEditionMeant(occurrence, locale)) return undefined;
  const edition = isInOwnEdition && !isJapaneseLine(occurrence) ? undefined : occurrence.edition;

  const place = makePlacer(document.source)(trace);
  const message = `${occurrence.message} It is shown on ${occurrence.page}.`;
  return judge({ ...occurrence, edition, place, message }, source.file, settings);
}

/** Whether a block in another edition's language has a reason to be on the page. `locale` is that of its source. */
function isEditionMeant(occurrence: Occurrence, locale?: Language): boolean {
  const { edition, isShared } = occurrence;
  return isShared || isJapaneseLine(occurrence) || (edition !== undefined && edition.script === locale?.script);
}

/**
 * The finding for an occurrence, if its block has the problem by itself too. The rules are harder on a text that has slipped
 * elsewhere, but the rest of a page has other authors, and a leak in an entry says nothing about the layout.
 */
function judge(occurrence: Occurrence, file: string, settings: Settings): Finding | undefined {
  const { shown, language, rule, page } = occurrence;
  const alone = findTextProblems(shown.block, language, settings).find(
    (problem) => problem.rule === rule && problem.start < shown.end && shown.start < problem.end,
  );
  const finding =
    alone && toPageFinding({ ...occurrence, isDoubtful: occurrence.isDoubtful || alone.isDoubtful }, file, settings);
  return finding && { ...finding, page };
}

/**
 * Keeps one finding for each place, the gravest. Pages of several editions may show it, and an imported data file has been
 * checked by itself.
 */
function dropReported(traced: Finding[], { findings }: SiteResult): Finding[] {
  const toLine = ({ file, line }: Finding): string => `${file}:${line}`;
  const byLine = groupBy(traced.length > 0 ? findings.filter(({ script }) => script) : [], toLine);
  return putErrorsFirst(traced).filter((finding) => {
    const others = byLine.get(toLine(finding)) ?? [];
    const overlaps = ({ column, endColumn }: Finding): boolean =>
      column === finding.column || (column < finding.endColumn && finding.column < endColumn);
    if (others.some(overlaps)) return false;
    byLine.set(toLine(finding), [...others, finding]);
    return true;
  });
}

/** Keeps one occurrence of a word that pages show with the same text before it, or the same text after it. */
function dropRepeats(occurrences: Occurrence[]): Occurrence[] {
  const seen = new Set<string>();
  return [...groupBy(occurrences, ({ page }) => page).values()].flatMap((onPage) => {
    const sides = onPage.map(({ shown: { block, start, end } }) => [
      `before ${block.slice(Math.max(0, start - LAYOUT_CONTEXT), end)}`,
      `after ${block.slice(start, end + LAYOUT_CONTEXT)}`,
    ]);
    const fresh = onPage.filter((_, index) => !sides[index]?.some((side) => seen.has(side)));
    for (const side of sides.flat()) seen.add(side);
    return fresh;
  });
}
