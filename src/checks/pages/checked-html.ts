import type { Site } from '../../core/site.ts';

import type { Range } from '../../document/types.ts';

/** A search for a few bytes is faster than one for thousands. */
const OPENING_BYTES = 64;
/** The most that UTF-8 takes for one UTF-16 unit. */
const BYTES_PER_UNIT = 3;

/**
 * Returns a function that finds an entry's HTML among the bytes of its page, so that no text is checked twice. It counts
 * only if the check of the entry has read every word of it: no plugin added to it, and no code or tag could hide one.
 */
export function makeCheckedHtmlFinder({ collections }: Site): (file: string, page: Buffer) => Range | undefined {
  const byId = new Map(collections.flatMap(({ entries }) => entries.map(({ id, stored }) => [String(id), stored])));
  let room = Buffer.alloc(0);

  return (file, page) => {
    // Most sites serve an entry at an address that ends in its id.
    const steps = file.replace(/(?:\/index)?\.html$/, '').split('/');
    const first = steps.findIndex((_, index) => byId.has(steps.slice(index).join('/')));
    const { body, html, isHtmlFromBody } = (first >= 0 && byId.get(steps.slice(first).join('/'))) || {};
    if (!body || !html || !isHtmlFromBody) return undefined;

    if (room.length < html.length * BYTES_PER_UNIT) room = Buffer.allocUnsafe(html.length * BYTES_PER_UNIT);
    const checked = room.subarray(0, room.write(html));
    const start = page.indexOf(checked.subarray(0, OPENING_BYTES));
    const end = start + checked.length;
    return start >= 0 && checked.equals(page.subarray(start, end)) ? { start, end } : undefined;
  };
}
