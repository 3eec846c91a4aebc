import { isIdentifierKey, isSentence, isStoredCode } from '../identifiers.ts';
import { MAX_DATA_LENGTH, MAX_NESTING } from '../limits.ts';
import type { Field } from '../types.ts';

/** A string in a value, and the keys that lead to it. */
export interface Leaf {
  path: Field['path'];
  value: string;
}

/**
 * How many members of shared objects are walked again. An alias has a path of its own, which may name another language,
 * but aliases of aliases multiply without end. Past this, an object is read only where it first appears.
 */
const MAX_REPEATED_MEMBERS = 10_000;

/**
 * The strings in a value. Code is left out, and under the keys of identifiers only sentences count. `isComplete` is false when a limit cut the
 * walk short.
 */
export function listStrings(data: unknown): { leaves: Leaf[]; isComplete: boolean } {
  const leaves: Leaf[] = [];
  const path: Field['path'] = [];
  const ancestors: object[] = [];
  const seen = new Set<object>();
  let repeated = 0;
  let length = 0;
  let isComplete = true;

  function visit(value: unknown, holdsIdentifiers: boolean): void {
    if (typeof value === 'string' && (!holdsIdentifiers || isSentence(value))) {
      length += value.length;
      if (length > MAX_DATA_LENGTH) isComplete = false;
      else leaves.push({ path: [...path], value });
    }
    if (typeof value !== 'object' || value === null) return;
    const isShared = seen.has(value);
    if (isShared && (repeated > MAX_REPEATED_MEMBERS || ancestors.includes(value))) return;
    if (path.length >= MAX_NESTING) {
      isComplete = false;
      return;
    }
    seen.add(value);
    ancestors.push(value);
    for (const [key, member] of listMembers(value)) {
      if (isShared) repeated++;
      if (typeof key === 'string' && isStoredCode(value, key)) continue;
      path.push(key);
      // A list of slugs holds slugs, but an object under `file` may well hold a caption.
      visit(member, typeof key === 'number' ? holdsIdentifiers : isIdentifierKey(key));
      path.pop();
    }
    ancestors.pop();
  }

  visit(data, false);
  return { leaves, isComplete };
}

function listMembers(value: object): Iterable<[string | number, unknown]> {
  if (Array.isArray(value)) return value.entries();
  if (value instanceof Set) return [...value].entries();
  if (value instanceof Map) return Array.from(value, ([key, member]) => [String(key), member]);
  return ArrayBuffer.isView(value) ? [] : Object.entries(value);
}
