import { CHARACTER, type Letters } from './letters.ts';

/** Long enough that two writers seldom share one by chance, short enough to survive a changed word in every clause. */
export const SHINGLE = 8 * CHARACTER;

/** One shingle is kept from every run of this many, so any shared run of 24 characters yields a shared fingerprint. */
export const WINDOW = 16 * CHARACTER;

/** An odd multiplier, the golden ratio in 32 bits, which carries every byte into a hash's high bits. */
export const MULTIPLIER = 0x9e3779b1 | 0;

/** The shingles that stand for a text, in order: the hash of each, and its offset in the letters. */
export interface Fingerprints {
  hashes: Int32Array;
  offsets: Uint32Array;
}

/** Allocating an array for each text would take longer than hashing it. */
let scratch = new Int32Array(0);

/**
 * The rolling hash of the `size` bytes at each offset. Its low bits are weak, so take a table's slot from the high
 * ones. The next call overwrites the result.
 */
export function hashShingles(letters: Letters, size: number): Int32Array {
  if (scratch.length < letters.length) scratch = new Int32Array(letters.length);
  const hashes = scratch.subarray(0, Math.max(0, letters.length - size + 1));
  let hash = 0;
  let weightOfOldest = 1;
  for (let index = 0; index < size - 1 && index < letters.length; index++) {
    hash = Math.imul(hash + (letters[index] as number), MULTIPLIER);
    weightOfOldest = Math.imul(weightOfOldest, MULTIPLIER);
  }
  weightOfOldest = Math.imul(weightOfOldest, MULTIPLIER);
  for (let offset = 0; offset < hashes.length; offset++) {
    hash = Math.imul(hash + (letters[offset + size - 1] as number), MULTIPLIER);
    hashes[offset] = hash;
    hash = (hash - Math.imul(letters[offset] as number, weightOfOldest)) | 0;
  }
  return hashes;
}

/**
 * Winnowing: keeps the least hash of every window. The choice depends only on the text nearby, so a passage has the
 * same fingerprints wherever it is pasted, which the least hashes of a whole document or of fixed blocks do not.
 */
export function fingerprint(letters: Letters): Fingerprints {
  const all = hashShingles(letters, SHINGLE);
  const kept: number[] = [];
  for (let next = 0; next + WINDOW <= all.length; ) {
    let least = findLeast(all, next, next + WINDOW);
    kept.push(least);
    // The choice stands until a lesser hash enters the window, or it leaves the window itself.
    for (let entering = next + WINDOW; entering < least + WINDOW && entering < all.length; entering++) {
      if ((all[entering] as number) < (all[least] as number)) {
        least = entering;
        kept.push(least);
      }
    }
    next = least + 1;
  }
  const offsets = new Uint32Array(kept);
  const hashes = new Int32Array(kept.length);
  for (let index = 0; index < kept.length; index++) hashes[index] = all[kept[index] as number] as number;
  return { hashes, offsets };
}

/** The last of the least, so that a repeating text yields one fingerprint a window and not one an offset. */
function findLeast(hashes: Int32Array, start: number, end: number): number {
  let least = start;
  let leastHash = hashes[start] as number;
  for (let offset = start + 1; offset < end; offset++) {
    const hash = hashes[offset] as number;
    if (hash <= leastHash) {
      least = offset;
      leastHash = hash;
    }
  }
  return least;
}

/**
 * A fingerprint that this many different texts hold is boilerplate, or just a turn of phrase. Only the holders before
 * that are listed, which is what keeps a lookup's cost constant when thousands of articles share a footer.
 */
export const COMMON = 5;

/** Linear probing slows sharply in a fuller table. */
const MAX_LOAD = 0.6;
const MAX_COUNT = 0xff;

/**
 * Which texts hold each fingerprint. It is an open-addressed table in typed arrays, because 100,000 articles have more
 * fingerprints than a `Map` can take. A hash has one slot for each listed holder, oldest first along the probe.
 */
export class FingerprintIndex {
  /** After a lookup, the first `min(count, COMMON - 1)` of these are the holders, in the order they were added. */
  readonly holders = new Int32Array(COMMON - 1);
  /** Pairs of a hash and its holder plus one, side by side to share a cache line. An empty slot has no holder. */
  readonly #slots: Int32Array;
  /** At a hash's first slot, how many holders came after the listed ones. */
  readonly #unlisted: Uint8Array;
  #first = 0;
  #vacant = 0;

  /** `capacity` is the most fingerprints that will be added. */
  constructor(capacity: number) {
    const size = Math.ceil(capacity / MAX_LOAD) + 1;
    this.#slots = new Int32Array(2 * size);
    this.#unlisted = new Uint8Array(size);
  }

  /** Records a text's fingerprints. */
  add(text: number, hashes: Int32Array): void {
    for (let index = 0; index < hashes.length; index++) {
      const hash = hashes[index] as number;
      const count = this.lookUp(hash);
      const listed = Math.min(count, this.holders.length);
      if (listed > 0 && this.holders[listed - 1] === text) continue;
      if (listed < this.holders.length) {
        this.#slots[2 * this.#vacant] = hash;
        this.#slots[2 * this.#vacant + 1] = text + 1;
      } else {
        this.#unlisted[this.#first] = Math.min(count - listed + 1, MAX_COUNT);
      }
    }
  }

  /** How many texts hold a fingerprint, counted as far as 259. Fills `holders`. */
  lookUp(hash: number): number {
    const slots = this.#slots;
    const size = this.#unlisted.length | 0;
    let slot = findFirstSlot(hash, size);
    let listed = 0;
    for (; slots[2 * slot + 1] !== 0; slot = slot + 1 === size ? 0 : slot + 1) {
      if (slots[2 * slot] !== hash) continue;
      if (listed === 0) this.#first = slot;
      this.holders[listed++] = (slots[2 * slot + 1] as number) - 1;
      if (listed === this.holders.length) return listed + (this.#unlisted[this.#first] as number);
    }
    this.#vacant = slot;
    return listed;
  }
}

/** Winnowing keeps low hashes, so they are mixed again to spread over the table. */
function findFirstSlot(hash: number, size: number): number {
  return ((Math.imul(hash, MULTIPLIER) >>> 1) * 2 ** -31 * size) | 0;
}
