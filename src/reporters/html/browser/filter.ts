import type { Filter, Listing } from '../listing.ts';

/** The items that pass every control of a filter. */
export function applyFilter<Item>(listing: Listing<Item>, items: Item[], filter: Filter): Item[] {
  const tests = Object.entries(listing.facets)
    .filter(([name]) => filter[name])
    .map(
      ([name, valueFor]) =>
        (item: Item) =>
          valueFor(item) === filter[name],
    );
  const search = filter.search?.trim();
  if (search) tests.push(compileSearch(listing, search));
  return items.filter((item) => tests.every((test) => test(item)));
}

function compileSearch<Item>({ textsOf, wordOf }: Listing<Item>, search: string): (item: Item) => boolean {
  const word = /^"(.+)"$/.exec(search)?.[1];
  if (word && wordOf) return (item) => wordOf(item) === word;
  // A pattern ignores case without making a lower-case copy of every line on every keystroke.
  const pattern = new RegExp(search.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'i');
  return (item) => textsOf(item).some((text) => text !== undefined && pattern.test(text));
}
