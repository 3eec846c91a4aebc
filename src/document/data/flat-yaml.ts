import { matchAt } from '../../platform/search.ts';

const QUOTED = String.raw`"[^"\\\n]*"|'[^'\n]*'`;

/** `key: value` or `- value`, or else a line with only a comment or nothing. */
const LINE = new RegExp(
  String.raw`^(?:(?:([A-Za-z][\w-]*):|( *)-)(?: +(${QUOTED}|[^ #"'][^#]*$))?(?: +(?:#.*)?)?| *(?:#.*)?)$`,
);
const LIST_ITEM = new RegExp(String.raw` *(${QUOTED}|[^ "'[\]{},:?][^"'[\]{},:?]*)(?:,|\]$)`, 'y');
const WHOLE_QUOTED = new RegExp(`^(?:${QUOTED})$`);

/** Tabs, and what js-yaml refuses as unprintable or a pattern's `.` takes for a line's end. */
const UNUSUAL = /[^\n -~\u00A0-\u2027\u202A-\uD7FF\uE000-\uFEFE\uFF00-\uFFFD\u{10000}-\u{10FFFF}]/u;
const KEYWORD = /^(?:true|false|null)$/i;
/** Without a zone, YAML's time is UTC and JavaScript's is local. */
const DATE =
  /^[12]\d{3}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])(?:T(?:[01]\d|2[0-3])(?::[0-5]\d){2}(?:\.\d{3})?(?:Z|[+-][01]\d:[0-5]\d))?$/;
/** No number, date or YAML syntax begins like this. */
const WORDS = /^(?:[A-Za-z/\u00A1-\uFFFF]|\.+\/|\d[\d.]*[\u00A1-\uFFFF])/;

/**
 * Reads the simplest front matter, a scalar or a list of scalars for each key, exactly as js-yaml does; for anything
 * else it gives undefined. Loading js-yaml takes longer than checking a post.
 */
export function parseFlatYaml(text: string): Record<string, unknown> | undefined {
  if (UNUSUAL.test(text)) return undefined;
  const data: Record<string, unknown> = {};
  let list: { key: string; items: unknown[]; indent?: string } | undefined;
  for (const line of text.split('\n')) {
    const match = LINE.exec(line);
    if (!match) return undefined;
    const [, key, indent, written] = match;
    if (key !== undefined) {
      const value = written === undefined ? null : written.startsWith('[') ? listOf(written) : scalarOf(written);
      if (value === undefined || KEYWORD.test(key) || Object.hasOwn(data, key)) return undefined;
      data[key] = value;
      list = written === undefined ? { key, items: [] } : undefined;
    } else if (indent !== undefined) {
      const item = written === undefined ? undefined : scalarOf(written);
      if (item === undefined || !list || indent !== (list.indent ?? indent)) return undefined;
      list.indent = indent;
      list.items.push(item);
      data[list.key] = list.items;
    }
  }
  return Object.keys(data).length > 0 ? data : undefined;
}

function listOf(written: string): unknown[] | undefined {
  if (written === '[]') return [];
  const items: unknown[] = [];
  for (let at = '['.length; at < written.length; ) {
    const match = matchAt(LIST_ITEM, written, at);
    const item = match?.[1] && scalarOf(match[1]);
    if (!match || item === undefined) return undefined;
    items.push(item);
    at += match[0].length;
  }
  return written.endsWith(']') ? items : undefined;
}

function scalarOf(written: string): unknown {
  if (WHOLE_QUOTED.test(written)) return written.slice(1, -1);
  if (written === 'true' || written === 'false') return written === 'true';
  if (/^(?:0|[1-9]\d{0,8})$/.test(written)) return Number(written);
  if (DATE.test(written)) return new Date(written);
  return WORDS.test(written) && !KEYWORD.test(written) && !/: |[: ]$/.test(written) ? written : undefined;
}
