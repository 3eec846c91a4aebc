import { readFileSync } from 'node:fs';
import { packageFile } from './packages.ts';

/** One word of a Japanese dictionary. */
export interface Headword {
  surface: string;
  /** The usual spelling of the same word: 処理 for 處理. */
  normalized: string;
  /** From the broadest class to the narrowest: `名詞,固有名詞,人名,姓`. */
  partOfSpeech: string;
  /** Lower is more frequent. */
  cost: number;
}

/** The first eight bytes of a system dictionary, in the version that the package holds. */
const MAGIC = 0x7366d3f18bd111e7n;
const HEADER_BYTES = 272;
const PART_OF_SPEECH_LEVELS = 6;
/** A left id, a right id and a cost. */
const PARAMETER_BYTES = 6;

/** Every word of SudachiDict. The package only offers a tokenizer, so the lexicon is read out of its memory. */
export function readSudachi(): Headword[] {
  const reader = new Reader(dictionaryBytes());
  reader.skip(HEADER_BYTES);
  const partsOfSpeech = Array.from({ length: reader.uint16() }, () =>
    Array.from({ length: PART_OF_SPEECH_LEVELS }, () => reader.string()).join(),
  );
  reader.skip(reader.uint16() * reader.uint16() * 2); // connection costs
  reader.skip(reader.uint32() * 4); // trie
  reader.skip(reader.uint32()); // word ids
  const count = reader.uint32();
  const parameters = reader.offset;
  const offsets = parameters + count * PARAMETER_BYTES;

  return Array.from({ length: count }, (_, id): Headword => {
    reader.offset = reader.bytes.readUInt32LE(offsets + id * 4);
    const surface = reader.string();
    reader.length(); // of the surface in UTF-8
    const partOfSpeech = partsOfSpeech[reader.uint16()] ?? '';
    const normalized = reader.string() || surface;
    return { surface, normalized, partOfSpeech, cost: reader.bytes.readInt16LE(parameters + id * PARAMETER_BYTES + 4) };
  });
}

function dictionaryBytes(): Buffer {
  const script = readFileSync(packageFile('sudachi/sudachi.js'), 'latin1');
  const start = script.indexOf("'", script.indexOf('const wasmBASE64')) + 1;
  const module = new WebAssembly.Module(Buffer.from(script.slice(start, script.indexOf("'", start)), 'base64'));
  const { exports } = new WebAssembly.Instance(module, { wbg: { __wbindgen_throw: () => {} } });
  const memory = Buffer.from((exports.memory as WebAssembly.Memory).buffer);
  const offset = memory.indexOf(Buffer.from(BigUint64Array.of(MAGIC).buffer));
  if (offset < 0) throw new Error('The sudachi package holds no dictionary in the expected format. Check its version.');
  return memory.subarray(offset);
}

class Reader {
  readonly bytes: Buffer;
  offset = 0;

  constructor(bytes: Buffer) {
    this.bytes = bytes;
  }

  /** Moves past `size` bytes, and returns where they start. */
  skip(size: number): number {
    this.offset += size;
    return this.offset - size;
  }

  uint16(): number {
    return this.bytes.readUInt16LE(this.skip(2));
  }

  uint32(): number {
    return this.bytes.readUInt32LE(this.skip(4));
  }

  /** One byte, or two when the high bit is set. */
  length(): number {
    const first = this.bytes.readUInt8(this.skip(1));
    return first < 0x80 ? first : ((first & 0x7f) << 8) | this.bytes.readUInt8(this.skip(1));
  }

  string(): string {
    const start = this.skip(this.length() * 2);
    return this.bytes.toString('utf16le', start, this.offset);
  }
}
