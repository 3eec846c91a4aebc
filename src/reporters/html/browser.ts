import { grouped } from '../text.ts';
import type { Filter, List } from './list.ts';
import { describePage, renderChips, renderOptions, renderPage } from './list-view.ts';
import { makeLists, type PageData } from './lists.ts';
import { findPart } from './markup.ts';

/** Each list's filter, with its `page`, by the list's id. The browser's history keeps this through Back and a reload. */
type Filters = Record<string, Filter>;

/** A list on the page. */
interface Controls {
  show(filter: Filter): void;
  /** Takes the reader to the list, by eye and by keyboard. */
  visit(): void;
}

let filters: Filters = {};

/** Reads the page's data, which is gzipped JSON in Base64. */
function unpackData(packed: string): Promise<PageData> {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}

/** Makes a list's filters and pager work. */
function activate<Item>(list: List<Item>): Controls {
  const { id, pageSize } = list.definition;
  const section = findPart(document, `#${id}`);
  const form = findPart<HTMLFormElement>(section, 'form');
  const search = findPart<HTMLInputElement>(form, '[name=search]');
  const range = findPart(section, '.range');
  const chips = findPart(section, '.chips');
  const pager = findPart(section, '.pager');
  const previous = findPart<HTMLButtonElement>(pager, '[name=previous]');
  const next = findPart<HTMLButtonElement>(pager, '[name=next]');
  const number = findPart<HTMLInputElement>(pager, '[name=page]');
  let page = 1;

  function show(filter: Filter): void {
    const matches = list.select(filter);
    const pages = Math.max(1, Math.ceil(matches.length / pageSize));
    page = Math.min(pages, Math.max(1, Math.round(Number(filter.page)) || 1));
    // Setting the value, even to itself, would end what an input method is composing.
    if (search.value !== (filter.search ?? '')) search.value = filter.search ?? '';
    for (const menu of form.querySelectorAll('select')) menu.innerHTML = renderOptions(list, menu.name, filter).source;
    chips.innerHTML = renderChips(list, filter).source;
    range.textContent = describePage(list, matches, page);
    findPart(section, '.results').innerHTML = renderPage(list, matches, page).source;
    pager.hidden = pages === 1;
    previous.disabled = page === 1;
    next.disabled = page === pages;
    number.value = String(page);
    number.max = String(pages);
    findPart(pager, '.pages').textContent = grouped(pages);
  }

  function setFilter(filter: Filter): void {
    filters = { ...filters, [id]: filter };
    show(filter);
    history.replaceState(filters, '', list.formatAddress(filter));
  }

  /** Any change but a turn of the page goes back to the first page. */
  function change(name: string, value: string): void {
    setFilter({ ...filters[id], page: '', [name]: value });
  }

  /** The pager is below the list, and a new page is read from its top. */
  function turnTo(wanted: number): void {
    change('page', String(wanted));
    range.focus();
  }

  form.addEventListener('input', ({ target }) => {
    const { name, value } = target as HTMLInputElement | HTMLSelectElement;
    change(name, value);
  });
  form.addEventListener('reset', () => setFilter({}));
  form.addEventListener('submit', (event) => event.preventDefault());
  chips.addEventListener('click', ({ target }) => {
    const chip = (target as Element).closest('button');
    if (!chip) return;
    change(chip.name, '');
    range.focus();
  });
  previous.addEventListener('click', () => turnTo(page - 1));
  next.addEventListener('click', () => turnTo(page + 1));
  number.addEventListener('change', () => turnTo(number.valueAsNumber || page));
  findPart<HTMLFieldSetElement>(form, 'fieldset').disabled = false;

  function visit(): void {
    section.scrollIntoView();
    range.focus();
  }
  return { show, visit };
}

const lists: List<unknown>[] = Object.values(makeLists(await unpackData(findPart(document, '#data').innerHTML)));
const active = new Map(
  lists.filter(({ definition }) => definition.items.length > 0).map((list) => [list.definition.id, activate(list)]),
);

/** Shows what the address names, as in `#findings?rule=foreign-kanji`. The other lists stay as they were there. */
function followAddress(): void {
  const [, id = '', query] = /^#(\w+)\?(.*)/.exec(location.hash) ?? [];
  // The browser itself restores the reader's place in an entry of its history that has been seen before.
  const isNew = history.state === null;
  filters = { ...(history.state ?? filters), [id]: Object.fromEntries(new URLSearchParams(query)) };
  for (const [each, controls] of active) controls.show(filters[each] ?? {});
  history.replaceState(filters, '');
  if (isNew) active.get(id)?.visit();
}

followAddress();
window.addEventListener('popstate', followAddress);
// A link to the address that the page already has is no navigation.
document.addEventListener('click', ({ target }) => {
  const link = (target as Element).closest<HTMLAnchorElement>('a.count');
  if (link?.hash === location.hash) active.get(link.hash.slice(1, link.hash.indexOf('?')))?.visit();
});
