import { valueAt } from '../../../document/fields.ts';
import type { Document, Field } from '../../../document/types.ts';
import { findDeclaredLanguage } from './declarations.ts';

/** An object in a data file, and the fields that are judged with it. */
export interface DataRecord {
  path: Field['path'];
  fields: Field[];
  /** The innermost object, from this one outwards, that declares a language. Without one, the whole of the data. */
  declarer: unknown;
}

/** With fewer characters than a sentence has, a text can't show that it is in a language of its own. */
export const SHORT_TEXT = 20;

/** Whether a document is all data, with no body. */
export function holdsRecords({ format, data }: Document): boolean {
  return format === 'json' || format === 'yaml' || format === 'toml' || Array.isArray(data);
}

/**
 * Splits the fields of a data file into records, however they are nested. Every object with text is one, except that
 * an object with very little, such as `image: { alt }`, belongs to the record around it if the two share a declarer.
 */
export function splitRecords(data: unknown, fields: Field[]): DataRecord[] {
  const records = new Map<string, DataRecord>();
  for (const field of fields) {
    // The strings of `tags: [a, b]` belong to the object that has `tags`.
    const keyIndex = field.path.findLastIndex((step) => typeof step === 'string');
    const path = field.path.slice(0, Math.max(0, keyIndex));
    const record = records.get(toKey(path)) ?? { path, fields: [], declarer: findDeclarer(data, path) };
    record.fields.push(field);
    records.set(toKey(path), record);
  }

  const innermostFirst = [...records.values()].sort((a, b) => b.path.length - a.path.length);
  for (const { path, fields: own, declarer } of innermostFirst) {
    if (own.reduce((sum, { prose }) => sum + prose.text.length, 0) >= SHORT_TEXT) continue;
    const outer = path.map((_, length) => records.get(toKey(path.slice(0, length)))).findLast(Boolean);
    if (!outer || outer.declarer !== declarer) continue;
    outer.fields.push(...own);
    records.delete(toKey(path));
  }
  return [...records.values()];
}

function findDeclarer(data: unknown, path: Field['path']): unknown {
  const objects = path.map((_, index) => valueAt(data, path.slice(0, index + 1)));
  return objects.findLast(findDeclaredLanguage) ?? data;
}

function toKey(path: Field['path']): string {
  return path.join('\0');
}
