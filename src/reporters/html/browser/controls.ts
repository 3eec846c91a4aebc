import { grouped } from '../../text.ts';
import { describePage, type Filter, type Listing, pageMarkup } from '../listing.ts';
import { applyFilter } from './filter.ts';
import { findPart } from './part.ts';

/** Makes a listing's filters and pager work, and the links elsewhere on the page that set its filters. */
export function activate<Item>(listing: Listing<Item>, items: Item[]): void {
  if (items.length === 0) return;
  const section = findPart(document, `#${listing.id}`);
  const form = findPart<HTMLFormElement>(section, 'form');
  const controls = [...form.querySelectorAll<HTMLInputElement | HTMLSelectElement>('input, select')];
  const range = findPart(section, '.range');
  const results = findPart(section, '.results');
  const pager = findPart(section, '.pager');
  const previous = findPart<HTMLButtonElement>(pager, '[name=previous]');
  const next = findPart<HTMLButtonElement>(pager, '[name=next]');
  const number = findPart<HTMLInputElement>(pager, '[name=page]');
  let matches = items;
  let page = 1;

  function show(wanted: number): void {
    const pages = Math.max(1, Math.ceil(matches.length / listing.pageSize));
    page = Math.min(pages, Math.max(1, wanted));
    results.innerHTML = pageMarkup(listing, matches, page).source;
    range.textContent = describePage(listing, matches.length, page);
    pager.hidden = pages === 1;
    previous.disabled = page === 1;
    next.disabled = page === pages;
    number.value = String(page);
    number.max = String(pages);
    findPart(pager, '.pages').textContent = grouped(pages);
  }

  /** The pager is below the list, and a new page is read from its top. */
  function turnTo(wanted: number): void {
    show(wanted);
    results.focus({ preventScroll: true });
    range.scrollIntoView({ block: 'nearest' });
  }

  function refilter(): void {
    matches = applyFilter(listing, items, Object.fromEntries(controls.map(({ name, value }) => [name, value])));
    show(1);
  }

  function setFilter(filter: Filter): void {
    for (const control of controls) control.value = filter[control.name] ?? '';
    refilter();
  }

  form.addEventListener('input', refilter);
  form.addEventListener('reset', () => setFilter({}));
  form.addEventListener('submit', (event) => event.preventDefault());
  previous.addEventListener('click', () => turnTo(page - 1));
  next.addEventListener('click', () => turnTo(page + 1));
  number.addEventListener('change', () => turnTo(Math.round(number.valueAsNumber) || page));
  document.addEventListener('click', ({ target }) => {
    const link = (target as Element).closest<HTMLElement>(`a[href="#${listing.id}"][data-filter]`);
    if (link) setFilter(Object.fromEntries(new URLSearchParams(link.dataset.filter)));
  });

  for (const fieldset of section.querySelectorAll('fieldset')) fieldset.disabled = false;
  refilter();
}
