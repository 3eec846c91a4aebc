import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';

/** Part of the file's name. It changes whenever the layout does, or the way that a text becomes a vector. */
const VERSION = 1;

/** Holds 100,000 vectors of 1,536 numbers. Past it, those unused for longest go, so edits can't grow it for ever. */
const MAX_BYTES = 640 * 2 ** 20;

const DIGEST_BYTES = 32;
const HEADER_BYTES = DIGEST_BYTES + 4;

/**
 * One model's vectors on disk, by the digest of their text. The file is a digest of the rest of it, the size of a
 * record, and records of a text's digest and its vector. Whatever goes wrong with it costs only time.
 */
export class VectorCache {
  #file: string;
  /** Least recently used first. */
  #vectors: Map<string, Float32Array>;
  #changed = false;

  constructor(directory: string, model: string) {
    this.#file = path.join(directory, `vectors-${VERSION}-${keyOf(model).slice(0, 16)}.bin`);
    try {
      this.#vectors = decode(readFileSync(this.#file));
    } catch {
      this.#vectors = new Map();
    }
  }

  get(text: string): Float32Array | undefined {
    const key = keyOf(text);
    const vector = this.#vectors.get(key);
    if (vector && this.#vectors.delete(key)) this.#vectors.set(key, vector);
    return vector;
  }

  set(text: string, vector: Float32Array): void {
    this.#vectors.set(keyOf(text), vector);
    this.#changed = true;
  }

  clear(): void {
    this.#vectors.clear();
  }

  /** Replaces the file in one step, so that an interruption or a second run can't leave half of one. */
  save(): void {
    if (!this.#changed) return;
    this.#changed = false;
    const bytes = encode(this.#vectors);
    try {
      mkdirSync(path.dirname(this.#file), { recursive: true });
      writeFileAtomic.sync(this.#file, bytes, { fsync: false });
    } catch {
      // On a read-only or full disk, the next run embeds again.
    }
  }
}

function digestOf(content: string | Buffer): Buffer {
  return createHash('sha256').update(content).digest();
}

function keyOf(text: string): string {
  return digestOf(text).toString('hex');
}

function encode(vectors: Map<string, Float32Array>): Buffer {
  const [first] = vectors.values();
  const recordBytes = DIGEST_BYTES + (first?.byteLength ?? 0);
  const records = [...vectors].slice(-Math.floor(MAX_BYTES / recordBytes));
  const bytes = Buffer.alloc(HEADER_BYTES + records.length * recordBytes);
  bytes.writeUInt32LE(recordBytes, DIGEST_BYTES);
  records.forEach(([key, vector], index) => {
    const at = HEADER_BYTES + index * recordBytes;
    bytes.write(key, at, 'hex');
    bytes.set(new Uint8Array(vector.buffer, vector.byteOffset, vector.byteLength), at + DIGEST_BYTES);
  });
  digestOf(bytes.subarray(DIGEST_BYTES)).copy(bytes);
  return bytes;
}

function decode(bytes: Buffer): Map<string, Float32Array> {
  const vectors = new Map<string, Float32Array>();
  if (!digestOf(bytes.subarray(DIGEST_BYTES)).equals(bytes.subarray(0, DIGEST_BYTES))) return vectors;
  const recordBytes = bytes.readUInt32LE(DIGEST_BYTES);
  const dimensions = (recordBytes - DIGEST_BYTES) / Float32Array.BYTES_PER_ELEMENT;
  for (let at = HEADER_BYTES; at < bytes.length; at += recordBytes) {
    const vector = new Float32Array(bytes.buffer, bytes.byteOffset + at + DIGEST_BYTES, dimensions);
    vectors.set(bytes.toString('hex', at, at + DIGEST_BYTES), vector);
  }
  return vectors;
}
