import { MULTIPLIER } from './shingles.ts';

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
    let slot = homeOf(hash, size);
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
function homeOf(hash: number, size: number): number {
  return ((Math.imul(hash, MULTIPLIER) >>> 1) * 2 ** -31 * size) | 0;
}
