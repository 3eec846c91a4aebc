import { compareText } from '../../platform/order.ts';
import { counted, grouped, printable } from '../text.ts';
import { type Content, html, type Markup } from './markup.ts';

/** A list that may be too long to show whole, so it is filtered, and shown a page at a time. */
export interface Listing<Item> {
  /** The id of its section. */
  id: string;
  noun: string;
  pageSize: number;
  /** What the search box says that it looks through. */
  placeholder: string;
  /** The menus, by name, each with the value that an item has in it. */
  facets: Record<string, (item: Item) => string>;
  /** What a search looks through. */
  textsOf(item: Item): (string | undefined)[];
  /** What a search in quotation marks must equal, where a listing has such a thing. */
  wordOf?(item: Item): string;
  render(items: Item[]): Content;
}

/** The values of a listing's controls: `search`, and its facets. An empty or absent one lets everything through. */
export type Filter = Record<string, string>;

/** A listing's controls and its first page. The script enables the controls once it has the other pages. */
export function listingMarkup<Item>(listing: Listing<Item>, items: Item[]): Markup {
  const { noun, placeholder, facets } = listing;
  const menus = Object.entries(facets).map(([name, valueFor]) => menuMarkup(name, items.map(valueFor)));
  return html`<form role="search" aria-label="Filter ${noun}s" autocomplete="off">
      <fieldset disabled>
        <label class="search"><span>Search</span><input type="search" name="search" placeholder="${placeholder}"></label>
        ${menus}
        <button type="reset">Clear</button>
      </fieldset>
    </form>
    <p class="range" role="status">${describePage(listing, items.length, 1)}</p>
    <div class="results" tabindex="-1">${pageMarkup(listing, items, 1)}</div>
    <fieldset class="pager" aria-label="Pages of ${noun}s" disabled hidden>
      <button type="button" name="previous">Previous</button>
      <label>Page <input type="number" name="page" min="1"> of <span class="pages"></span></label>
      <button type="button" name="next">Next</button>
    </fieldset>`;
}

function menuMarkup(name: string, values: string[]): Markup {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const options = [...counts]
    .sort(([a], [b]) => compareText(a, b))
    .map(([value, count]) => html`<option value="${value}">${value} (${grouped(count)})</option>`);
  return html`<label><span>${name}</span><select name="${name}"><option value="">All</option>${options}</select></label>`;
}

/** One page of `items`. Pages start at 1. */
export function pageMarkup<Item>({ render, pageSize }: Listing<Item>, items: Item[], page: number): Markup {
  if (items.length === 0) return html`<p class="empty">Nothing matches. Change or clear the filters.</p>`;
  return html`${render(items.slice((page - 1) * pageSize, page * pageSize))}`;
}

/** `51–100 of 1,774 findings`. */
export function describePage<Item>({ noun, pageSize }: Listing<Item>, total: number, page: number): string {
  if (total <= pageSize) return counted(total, noun);
  const [first, last] = [(page - 1) * pageSize + 1, Math.min(total, page * pageSize)];
  return `${grouped(first)}–${grouped(last)} of ${counted(total, noun)}`;
}

/** A link that goes to a listing and sets its controls, which hold text as it is shown. */
export function filterLink<Item>({ id }: Listing<Item>, filter: Filter, label: Content): Markup {
  const query = new URLSearchParams(Object.entries(filter).map(([name, value]) => [name, printable(value)]));
  return html`<a href="#${id}" data-filter="${query.toString()}">${label}</a>`;
}
