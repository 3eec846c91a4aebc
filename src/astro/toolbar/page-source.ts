import querystring from 'node:querystring';
import type { Content } from '../../core/site.ts';
import type { PageInView } from './protocol.ts';

/** The extension of a file or an address, and the `index` that stands for its folder. */
const ENDING = /(?:(?:^|\/)index)?(?:\.(?:mdx?|mdoc|markdown|html))?\/?$/i;

/**
 * The file that a page is most likely made from. A site's own code decides its addresses, and Astro keeps no record of
 * which entry went into which page. But nearly every address ends in its entry's id or name, and most pages are headed
 * by its title.
 */
export function findPageSource(contents: Content[], page: PageInView): string | undefined {
  const address = querystring.unescape(page.path);
  const steps = splitPath(address);
  // Joined, so that /2026/05/miso/ is a match for 2026-05-miso.md.
  const endings = new Set(steps.length > 0 ? steps.map((_, index) => steps.slice(index).join('')) : ['']);
  const headings = new Set(page.headings.map(simplify).filter(Boolean));

  const candidates = contents.flatMap(({ file, collection, entries }) =>
    (entries ?? [{ id: file.replace(/^.*?\/pages\//, ''), stored: undefined }]).flatMap(({ id, stored }) => {
      const { slug = id, title = '' } = Object(stored?.data);
      const isNamed = [id, String(slug)].some((name) => endings.has(splitPath(name).at(-1) ?? ''));
      const isTitled = headings.has(simplify(String(title)));
      if (!isNamed && !isTitled) return [];
      // Without their hyphens, 2026-1-11 and 2026-11-1 are one name.
      const isExact = isNamed && hyphenate(address).endsWith(hyphenate(String(slug).replace(/.*\//, '')));
      // Translations share a name, so the rest of the address decides between en/miso and ja/miso.
      const own = [simplify(collection ?? ''), ...splitPath(id)];
      const shared = own.filter((step) => steps.includes(step)).length;
      const clues = Number(isNamed) + Number(isExact) + Number(isTitled);
      return { file, clues, shared, unshared: own.length - shared };
    }),
  );
  return candidates.sort((a, b) => b.clues - a.clues || b.shared - a.shared || a.unshared - b.unshared)[0]?.file;
}

function splitPath(path: string): string[] {
  return path.replace(ENDING, '').split('/').map(simplify).filter(Boolean);
}

function hyphenate(path: string): string {
  return `/${path}`.replace(ENDING, '').replace(/[^\p{L}\p{N}]+/gu, '-');
}

/** Only letters and digits, since those are all that is sure to outlast being made into a slug. */
function simplify(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}
