import type { Profile } from '../leaks/profile.ts';
import { japaneseCues as cues } from './cues.ts';
import { respell } from './kanji/spelling.ts';
import { matchRuns } from './matches.ts';

/** Japanese. */
export const japanese: Profile = {
  name: 'Japanese',
  tag: 'ja',
  letters: cues.letters,
  cues,
  findMatches: matchRuns,
  respell,
};
