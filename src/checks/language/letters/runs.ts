import type { Range } from '../../../document/types.ts';
import { CLASSES, classAt } from './characters.ts';
import { Char } from './classes.ts';

/** Letters of one kind in a row. 新しいAPI is a run of kanji, a run of hiragana and a run of Latin letters. */
export interface Run extends Range {
  /** `other` is any script that Japanese doesn't use, with its marks and digits. */
  kind: 'hiragana' | 'katakana' | 'kanji' | 'latin' | 'other';
  /** The highest class among its characters, which for kanji is the most foreign. */
  type: Char;
}

/** The kind of run that each class belongs to. Spaces, digits and punctuation belong to none. */
const KINDS = Object.values(Char).map((type): Run['kind'] | undefined => {
  if (type === Char.Neutral) return undefined;
  if (type === Char.Hiragana) return 'hiragana';
  if (type === Char.Katakana) return 'katakana';
  if (type === Char.Latin) return 'latin';
  return type < Char.Latin ? 'kanji' : 'other';
});

/** The runs of a text, in order. This is the one pass over every character: the rules about language read its result. */
export function listRuns(text: string): Run[] {
  const runs: Run[] = [];
  let run: Run | undefined;
  for (let index = 0; index < text.length; ) {
    const start = index++;
    let type = CLASSES[text.charCodeAt(start)] as Char;
    if (type === Char.Astral) {
      type = classAt(text, start);
      if (type !== Char.Neutral) index++;
    }
    const kind = KINDS[type];
    if (kind === undefined) {
      run = undefined;
    } else if (run?.kind === kind) {
      run.end = index;
      if (type > run.type) run.type = type;
    } else {
      run = { start, end: index, kind, type };
      runs.push(run);
    }
  }
  return runs;
}
