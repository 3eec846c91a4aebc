import path from 'node:path';
import { compareText } from '../document/order.ts';
import type { Document } from '../document/types.ts';
import { readFile } from './file.ts';
import type { Finding } from './finding.ts';
import { missingImages } from './images.ts';
import { type Place, placesIn, WHOLE_FILE } from './place.ts';
import { type Collection, nameOf, type SchemaIssue, type Site } from './site.ts';

/** `shadowed-entry`. Which entry Astro keeps can change between builds, so the first by name stands for the id. */
export function findShadowed({ name, entries }: Collection): Finding[] {
  const owners = new Map<string, string>();
  return entries
    .map((entry) => ({ id: entry.id, file: nameOf(entry, name) }))
    .sort((a, b) => compareText(a.file, b.file))
    .flatMap(({ id, file }): Finding[] => {
      const owner = owners.get(id);
      if (owner === undefined) {
        owners.set(id, file);
        return [];
      }
      const clash = owner === file ? `Two entries in ${file} have` : `${owner} and ${file} both have`;
      const message = `${clash} the id "${id}" in the collection "${name}", so only one is published. Give one of them another name, slug or id.`;
      return [
        { rule: 'shadowed-entry', severity: 'error', file, ...WHOLE_FILE, message, other: { file: owner, line: 1 } },
      ];
    });
}

/** `empty-collection`. */
export function findEmpty({ name, entries, sources, rejections }: Collection, site: Site): Finding[] {
  if (entries.length > 0 || rejections.length > 0) return [];
  const where = sources.map(({ folder, patterns }) => ` It looks for ${patterns.join(', ')} in ${folder || '.'}.`);
  const message = `The collection "${name}" has no entries.${where.join('')} Check its loader, or remove it.`;
  const file = site.configFile ?? sources[0]?.folder ?? name;
  return [{ rule: 'empty-collection', severity: 'warning', file, ...WHOLE_FILE, message }];
}

/** `invalid-entry`: what Astro itself refuses. */
export function findInvalid({ name, rejections }: Pick<Collection, 'name' | 'rejections'>, root: string): Finding[] {
  return rejections.flatMap(({ file, issues }) => {
    const placeOf = fieldPlacesIn(readFile(path.join(root, file)).source);
    return issues.map((issue): Finding => {
      const message = `The collection "${name}" can't take this entry: ${describeIssue(issue)}`;
      return { rule: 'invalid-entry', severity: 'error', file, ...placeOf(issue), message };
    });
  });
}

/** What would keep a file out of a collection if it lay at `place`: its schema, and images that aren't there. */
export async function issuesAt(collection: Collection, document: Document, place: string): Promise<SchemaIssue[]> {
  return [...(await collection.validate(document.data, place)), ...missingImages(document, place)];
}

/** `title is required`, `tags.0: Expected string`. */
export function describeIssue({ path: steps, missing, message }: SchemaIssue): string {
  if (steps.length === 0) return message;
  return missing ? `${steps.join('.')} is required` : `${steps.join('.')}: ${message}`;
}

/** Gives the line that sets an issue's top-level field, or else the top of the file. */
function fieldPlacesIn(source: string): (issue: SchemaIssue) => Place {
  const starts = new Map(
    [...source.matchAll(/^([\w-]+)[ \t]*[:=]/gm)].reverse().map(({ 1: name, index }) => [name, index]),
  );
  const placeAt = placesIn(source);
  return ({ path: [key], missing }) => {
    const start = missing ? undefined : starts.get(String(key));
    return start === undefined ? WHOLE_FILE : placeAt({ start, end: start + String(key).length });
  };
}
