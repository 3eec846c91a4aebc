import type { Profile } from '../profile.ts';
import { findMatches } from './matches.ts';

/** Japanese. */
export const japanese: Profile = { findMatches };
