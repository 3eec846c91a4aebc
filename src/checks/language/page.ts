import { bisect } from '../../platform/search.ts';
import type { Cues, LanguageName, Subject } from './cues.ts';

/** How far a name that is given only once speaks for whole paragraphs: about a section. */
const SECTION = 600;

/** A text being checked, with the languages that it names. Those are looked for once, when a rule first asks. */
export class Page {
  readonly text: string;
  readonly cues: Cues;
  #names: LanguageName[] | undefined;
  #places = new Map<Subject, number[]>();

  constructor(text: string, cues: Cues) {
    this.text = text;
    this.cues = cues;
  }

  /** Whether the text names such a language anywhere, as one that teaches or discusses it does. */
  mentions(subject: Subject): boolean {
    return this.#listPlaces(subject).length > 0;
  }

  /** Whether that explains foreign text at `index`. One passing mention doesn't explain a paragraph far from it. */
  explains(subject: Subject, index: number): boolean {
    const places = this.#listPlaces(subject);
    const opensParagraph = index === 0 || this.text[index - 1] === '\n';
    return places.length === 1 && opensParagraph
      ? Math.abs(index - (places[0] as number)) < SECTION
      : places.length > 0;
  }

  /** The last name of a language up to `index`. English explains no other script, so its names are left out. */
  findNameBefore(index: number): LanguageName | undefined {
    this.#names ??= this.cues.findNames(this.text).filter(({ subject }) => subject !== 'english');
    const names = this.#names;
    return names[bisect(names.length, (at) => (names[at] as LanguageName).index <= index) - 1];
  }

  #listPlaces(subject: Subject): number[] {
    const places =
      this.#places.get(subject) ??
      this.cues.findNames(this.text).flatMap((name) => (name.subject === subject && !name.isOffered ? name.index : []));
    this.#places.set(subject, places);
    return places;
  }
}
