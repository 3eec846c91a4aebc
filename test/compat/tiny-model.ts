const [FLOAT, INT64] = [1, 7];
const UNKNOWN = '[UNK]';

/** Few enough that a test's short posts are embedded in many pieces. */
const MAX_TOKENS = 16;

/**
 * The files of a model that transformers.js loads. It knows single kanji: all those of one subject have one vector, and
 * every vector also leans the same way, as a real model's do.
 */
export function tinyModel(subjects: string[]): Record<string, Buffer | object> {
  const tokens = [UNKNOWN, ...subjects.join('')];
  const rows = tokens.map((token) => [0.2, ...subjects.map((subject) => Number(subject.includes(token)))]);
  return {
    'config.json': { model_type: 'bert' },
    'tokenizer_config.json': {
      tokenizer_class: 'PreTrainedTokenizer',
      unk_token: UNKNOWN,
      pad_token: UNKNOWN,
      model_max_length: MAX_TOKENS,
    },
    'tokenizer.json': {
      added_tokens: [],
      normalizer: { type: 'BertNormalizer', handle_chinese_chars: true, strip_accents: false },
      pre_tokenizer: { type: 'BertPreTokenizer' },
      post_processor: null,
      decoder: null,
      model: {
        type: 'WordPiece',
        unk_token: UNKNOWN,
        continuing_subword_prefix: '##',
        vocab: Object.fromEntries(tokens.map((token, id) => [token, id])),
      },
    },
    'onnx/model.onnx': lookupGraph(rows),
  };
}

/** An ONNX model that looks each token up in a table. The numbers are those of the fields in `onnx.proto`. */
function lookupGraph(rows: number[][]): Buffer {
  const width = rows[0].length;
  const table = [
    field(1, rows.length),
    field(1, width),
    field(2, FLOAT),
    field(8, 'table'),
    field(9, Buffer.from(Float32Array.from(rows.flat()).buffer)),
  ];
  const graph = [
    field(1, [field(1, 'table'), field(1, 'input_ids'), field(2, 'last_hidden_state'), field(4, 'Gather')]),
    field(2, 'lookup'),
    field(5, table),
    field(11, tensorNamed('input_ids', INT64, ['batch', 'tokens'])),
    field(11, tensorNamed('attention_mask', INT64, ['batch', 'tokens'])),
    field(12, tensorNamed('last_hidden_state', FLOAT, ['batch', 'tokens', 'width'])),
  ];
  const [irVersion, opset] = [field(1, 8), field(8, [field(2, 13)])];
  return Buffer.concat([irVersion, field(7, graph), opset]);
}

function tensorNamed(name: string, type: number, axes: string[]): Buffer[] {
  const shape = axes.map((axis) => field(1, [field(2, axis)]));
  return [field(1, name), field(2, [field(1, [field(1, type), field(2, shape)])])];
}

/** A Protocol Buffers field: a whole number, a string, bytes, or a message of other fields. */
function field(id: number, value: number | string | Buffer | Buffer[]): Buffer {
  if (typeof value === 'number') return Buffer.from([...varint(id << 3), ...varint(value)]);
  const bytes = Array.isArray(value) ? Buffer.concat(value) : Buffer.from(value);
  return Buffer.from([...varint((id << 3) | 2), ...varint(bytes.length), ...bytes]);
}

function varint(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...varint(value >>> 7)];
}
