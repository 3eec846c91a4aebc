import { rewrite } from '../prose.ts';
import type { Prose, Range } from '../types.ts';
import { addressesIn, pathsIn } from './addresses.ts';
import { type Entities, referencesIn } from './references.ts';

/** What a reader sees of a text: its hidden ranges, addresses and paths taken out, and its references decoded. */
export function visibleText(base: Prose, hidden: readonly Range[], entities?: Entities): Prose {
  const unmarked = rewrite(base, hidden);
  const decoded = rewrite(unmarked, referencesIn(unmarked.text, entities));
  const unlinked = rewrite(decoded, addressesIn(decoded.text));
  return rewrite(unlinked, pathsIn(unlinked.text));
}
