import type { Entry } from './reading.ts';

/** `v2`, `1.4`, `2.x`, `version-3.0-beta` or `api-v1`. A bare number is more often a year, a month or a chapter. */
const NUMBERED = /^(?:(?:(?:\w+[-_])?v|version[-_]?)\d+(?:[._-][\dx]+)*|\d{1,3}(?:\.[\dx]+)+)(?:-[a-z]+[.\d]*)?$/i;
const NAMED = /^(?:latest|stable|current|next|beta|canary|nightly|legacy)$/i;

/** The folders of a path that name a version of the docs. */
export function versionOf(file: string): string {
  return file
    .split('/')
    .slice(0, -1)
    .filter((folder) => NUMBERED.test(folder) || NAMED.test(folder))
    .join('/');
}

/**
 * Sorts entries into the sets within which a repetition is a fault: one collection, locale folder and version. Across
 * them it is a fallback or an unchanged page. The entries keep their order.
 */
export function editionsOf(entries: Entry[]): Entry[][] {
  const read = entries.filter(({ traits }) => !traits.unread);
  const published = new Set(read.map(editionOf));
  const usual = usualEditions(read);
  // A misplaced file seldom has the site's folders around it, so it joins the edition where its language mostly is.
  const likelyEdition = (entry: Entry): string =>
    published.has(editionOf(entry)) ? editionOf(entry) : (usual.get(audienceOf(entry)) ?? editionOf(entry));
  return [...groupBy(entries, likelyEdition).values()];
}

function usualEditions(entries: Entry[]): Map<string, string> {
  const usual = new Map<string, string>();
  for (const [audience, members] of groupBy(entries, audienceOf)) {
    const [edition] = [...groupBy(members, editionOf)].reduce((a, b) => (b[1].length > a[1].length ? b : a));
    usual.set(audience, edition);
  }
  return usual;
}

function editionOf({ article, traits, version }: Entry): string {
  return `${article.collection}\0${traits.locale}\0${version}`;
}

function audienceOf({ article, traits }: Entry): string {
  return `${article.collection}\0${traits.language}`;
}

function groupBy(entries: Entry[], keyOf: (entry: Entry) => string): Map<string, Entry[]> {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const key = keyOf(entry);
    const group = groups.get(key) ?? [];
    group.push(entry);
    groups.set(key, group);
  }
  return groups;
}
