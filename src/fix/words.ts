import path from 'node:path';
import {
  fitsLanguage,
  isSameLanguage,
  type Language,
  type PartLanguage,
  parseLocale,
} from '../checks/language/index.ts';
import { readJson } from '../pipeline/config.ts';
import { GateError } from '../platform/errors.ts';

/** One of the user's replacements, with the language that it was given for, if any. */
interface Given {
  replacement: string;
  language?: Language;
}

/** The user's replacements for each word. */
export type Words = ReadonlyMap<string, Given[]>;

const HINT = 'Write a JSON object such as { "따르면": "によると" }, or by language: { "zh": { "따르면": "根据" } }.';

/** Reads the file that `--words` names. */
export function readWords(file: string): Words {
  const isObject = (value: unknown): value is object => Object(value) === value && !Array.isArray(value);
  const name = path.basename(file);
  const words = new Map<string, Given[]>();
  function add(pairs: object, language?: Language): void {
    for (const [key, replacement] of Object.entries(pairs)) {
      const word = key.normalize();
      const inner = !language && isObject(replacement) && parseLocale(key);
      if (inner) add(replacement, inner);
      else if (typeof replacement === 'string')
        words.set(word, [...(words.get(word) ?? []), { replacement, language }]);
      // `null` leaves a word unanswered.
      else if (replacement !== null) throw new GateError(`The replacement for "${key}" in ${name} is not text.`, HINT);
    }
  }
  const value = readJson(file, HINT);
  if (!isObject(value)) throw new GateError(`${name} is not a JSON object.`, HINT);
  add(value);
  return words;
}

/** The replacement that was given for a part's language, or else the one without any, which has to be in it. */
export function chooseWord(given: Given[], part: PartLanguage): { replacement: string; reason?: string } | undefined {
  const keyed = given.find(({ language }) => language && isSameLanguage(part.language, language));
  const plain = given.find(({ language }) => !language);
  if (keyed || !plain || fitsLanguage(plain.replacement, part)) return keyed ?? plain;
  const { name, tag } = part.language;
  return { ...plain, reason: `the replacement is not known to be ${name}, so give one under "${tag}"` };
}
