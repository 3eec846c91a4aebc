import type { Cues } from '../context/cues.ts';
import type { ScannedText } from '../context/scanned-text.ts';
import type { Match } from './match.ts';

/** What the rules need to know of one language. Each has a folder of its own, such as `ja/`. */
export interface Profile {
  /** Its English name, for messages: `Japanese`, `Traditional Chinese`. */
  name: string;
  /** Its language tag: `ja`, `zh-Hant`. */
  tag: string;
  /** Matches one letter of its own writing. */
  letters: RegExp;
  /** How its writers show that foreign text is meant. */
  cues: Cues;
  /** Every word or phrase in a text that doesn't belong in this language, in order and without overlaps. */
  findMatches(scanned: ScannedText): Match[];
  /** Gives kanji the forms that this language writes, if it has forms of its own. */
  respell?(kanji: string): string;
}
