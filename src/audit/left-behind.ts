import { lstatSync, readlinkSync } from 'node:fs';
import path from 'node:path';
import { isMissingImage } from '../checks/collections/index.ts';
import { listPartials } from '../checks/unread/index.ts';
import type { Document } from '../document/types.ts';
import { IMPORT_ENDINGS } from '../platform/file-names.ts';

/** A URL, a path from `public`, or an alias such as `@/` or `~/`. Each means the same wherever the file lies. */
const FIXED_ADDRESS = /^(?:[a-z][a-z\d+.-]*:|[/#@~$])/i;
const IMAGE_NAME = /[^\s"'[,]+\.(?:png|jpe?g|gif|webp|avif|svg)\b/gi;

/** What a file names by a relative path, and would not find after a move. `file` and `target` start from `root`. */
export function findLeftBehind(root: string, file: string, target: string, document: Document): string[] {
  const isMissing = (address: string): boolean => isMissingImage(address, path.join(root, target));
  // Astro looks for `figure.png` beside the file, and for `src/assets/figure.png` from the root.
  const isMissingAsset = (address: string): boolean =>
    !FIXED_ADDRESS.test(address) && isMissing(`./${address}`) && isMissingImage(`./${address}`, path.join(root, 'any'));

  const images = document.source.includes('![') ? document.structure.images.map(({ url }) => url) : [];
  // `image()` takes a bare name too. Other fields may hold one that a layout looks up, so it has to be beside the file now.
  const covers = (document.source.slice(0, document.bodyStart).match(IMAGE_NAME) ?? []).filter(
    (name) => !name.startsWith('.') && !isMissingImage(`./${name}`, path.join(root, file)),
  );
  const imports = document.format === 'mdx' ? listImports(document) : [];
  const link = findRelativeLink(path.join(root, file));
  return [
    ...[...images, ...covers].filter(isMissingAsset).map((address) => `there is no image at ${address}`),
    ...imports
      .filter((specifier) => IMPORT_ENDINGS.every((ending) => isMissing(specifier + ending)))
      .map((specifier) => `there is nothing to import at ${specifier}`),
    ...listPartials(document)
      .filter(isMissingAsset)
      .map((name) => `there is no partial at ${name}`),
    ...(link ? [`it is a link to ${link}, which a move would break`] : []),
  ];
}

/** MDX imports the `layout` of its front matter too. */
function listImports({ structure, data }: Document): string[] {
  const { layout } = Object(data);
  return [...structure.imports.map(({ specifier }) => specifier), ...(typeof layout === 'string' ? [layout] : [])];
}

function findRelativeLink(file: string): string | undefined {
  const link = lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() ? readlinkSync(file) : undefined;
  return link && !path.isAbsolute(link) ? link : undefined;
}
