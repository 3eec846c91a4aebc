import { amendDocument } from '../document/blank.ts';
import type { Leaf } from '../document/data/strings.ts';
import { readFields } from '../document/fields.ts';
import type { Document, Exemption, Field, Range } from '../document/types.ts';

/** A blank line, so that no sentence runs from one text into the next. */
const SEPARATOR = '\n\n';

/**
 * How many letters on each side of a word have to be the same for it to count as a copy. Two sentences seldom share so
 * many by chance, and an excerpt that is cut short still has them.
 */
const COPIED_LETTERS = 6;
const LETTERS_BEFORE = /[\p{L}\p{N}]*$/u;
const LETTERS_AFTER = /^[\p{L}\p{N}]*/u;

/** One of the texts that an entry is made of: its file, its stored body, or one string of its stored data. */
export interface EntryText {
  text: string;
  /** Where the entry holds the text, as `seo.title` or `rendered.html`. A file, or a body that has no file, has none. */
  field?: Field['path'];
  /** What is to be checked of it, and what is excused, by offsets in `text`. */
  fields?: Field[];
  exemptions?: Exemption[];
  /** The text as a whole document, where other texts may have been copied from it. */
  document?: Document;
  /** The `document` of the text from which a schema or a loader may have copied this one's words. */
  copiedFrom?: Document;
}

/** One of those texts, and the offset in the joined source at which it begins. */
export type JoinedText = EntryText & { start: number };

/**
 * A document whose source is several texts, one after another. To the rules it is like any other, so they judge an entry
 * once and as a whole, wherever its text comes from.
 */
export interface JoinedDocument extends Document {
  /** In order. Absent where there is only one text, which is not a field. */
  entryTexts?: JoinedText[];
}

/** Appends texts to a document, which keeps its body. `first` describes the document's own text. */
export function joinTexts(base: Document, others: EntryText[], first: Omit<EntryText, 'text'> = {}): JoinedDocument {
  if (others.length === 0 && !first.field) return base;
  let next = 0;
  const entryTexts = [{ text: base.source, fields: base.fields, document: base, ...first }, ...others].map(
    (entryText) => {
      const start = next;
      next += entryText.text.length + SEPARATOR.length;
      return { ...entryText, start };
    },
  );
  const added = entryTexts.flatMap(({ start, exemptions = [] }) => exemptions.map((each) => shift(each, start)));
  const joined = amendDocument(base, {
    source: entryTexts.map(({ text }) => text).join(SEPARATOR),
    fields: entryTexts.flatMap(({ start, fields = [] }) =>
      fields.map(({ path, prose }) => ({
        path,
        prose: { text: prose.text, locate: (range: Range) => shift(prose.locate(range), start) },
      })),
    ),
    get exemptions() {
      return added.length > 0 ? base.exemptions.concat(added) : base.exemptions;
    },
  });
  return Object.assign(joined, { entryTexts });
}

/** The strings that are for readers, each as one of an entry's texts. */
export function toEntryTexts(strings: Leaf[], copiedFrom?: Document): EntryText[] {
  return strings.flatMap((leaf) => {
    const fields = readFields([leaf]);
    return fields.length > 0 ? { text: leaf.value, field: leaf.path, fields, copiedFrom } : [];
  });
}

/**
 * Where a range of an entry's text stands in the document that it was copied from, if it was: a title in
 * `${title} | Blog`, or a sentence in an excerpt. The result is a range of the joined source.
 */
export function findOriginal(
  { entryTexts = [] }: JoinedDocument,
  entryText: EntryText,
  range: Range,
): Range | undefined {
  const { text, field, copiedFrom } = entryText;
  if (!copiedFrom || range.end <= range.start) return undefined;
  const before = LETTERS_BEFORE.exec(text.slice(Math.max(0, range.start - COPIED_LETTERS), range.start))?.[0] ?? '';
  const after = LETTERS_AFTER.exec(text.slice(range.end, range.end + COPIED_LETTERS))?.[0] ?? '';
  const phrase = before + text.slice(range.start, range.end) + after;

  // Records of a data file may say the same, so the text's own record, or field, is asked first.
  const isOwn = ({ path }: Field): boolean => String(path[0]) === String(field?.[0]);
  const { fields, body } = copiedFrom;
  for (const { prose } of [...fields.filter(isOwn), ...fields, { prose: body }]) {
    let start = prose.text.indexOf(phrase);
    if (start >= 0) {
      start += before.length;
    } else {
      // A short field, such as a tag, may have been put in the middle of a sentence.
      const whole = text.lastIndexOf(prose.text, range.start);
      if (whole < 0 || whole + prose.text.length < range.end) continue;
      start = range.start - whole;
    }
    const original = prose.locate({ start, end: start + range.end - range.start });
    return shift(original, entryTexts.find(({ document }) => document === copiedFrom)?.start ?? 0);
  }
  return undefined;
}

/** A range, moved on by some units. */
export function shift<Item extends Range>(range: Item, by: number): Item {
  return { ...range, start: range.start + by, end: range.end + by };
}
