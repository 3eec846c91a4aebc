import type { Profile } from '../profile.ts';
import { findMatches } from './matches.ts';

/** Japanese. */
export const japanese: Profile = { name: 'Japanese', tag: 'ja', letters: /[ぁ-ゖァ-ヺー\p{sc=Han}]/u, findMatches };
