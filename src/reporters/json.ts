/** Findings in a chunk: large enough for few writes, and far below the longest string that V8 can make. */
const CHUNK = 5000;

/** JSON leaves these raw, but a terminal may obey a control or a mark of direction, and GitHub's runner obeys `##[`. */
const OBEYED = /[\x7F-\x9F\u2028\u2029\p{Bidi_Control}]|#(?=#\[)/gu;

function stringify(value: unknown): string {
  return JSON.stringify(value).replace(OBEYED, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** One JSON object and a newline, in pieces, so that a list of millions of findings needn't be one string. */
export function* jsonChunks(result: object): Generator<string> {
  const fields = Object.entries(result).filter(([, value]) => value !== undefined);
  for (const [index, [key, value]] of fields.entries()) {
    yield `${index === 0 ? '{' : ','}${stringify(key)}:`;
    if (!Array.isArray(value) || value.length <= CHUNK) {
      yield stringify(value);
      continue;
    }
    for (let at = 0; at < value.length; at += CHUNK) {
      yield (at === 0 ? '[' : ',') + stringify(value.slice(at, at + CHUNK)).slice(1, -1);
    }
    yield ']';
  }
  yield '}\n';
}
