import { type Language, SIMPLIFIED, TRADITIONAL } from '../locales/locale.ts';
import { SIMPLIFIED_FORMS, TRADITIONAL_FORMS } from './tables/forms.ts';

/** About a third of the characters of Chinese show its kind, so this many are plenty. */
const SAMPLE = 400;
/** It takes this many forms of the other kind, for each of the expected kind, to say that a text is in the other. */
const OTHER_MAJORITY = 3;

let kinds: Map<string, Language> | undefined;

/** The kind of Chinese that alone uses a character: Simplified for 问, Traditional for 問, and neither for 台. */
export function findKind(character: string): Language | undefined {
  kinds ??= new Map([
    ...Array.from(SIMPLIFIED_FORMS, (form) => [form, SIMPLIFIED] as const),
    ...Array.from(TRADITIONAL_FORMS, (form) => [form, TRADITIONAL] as const),
  ]);
  return kinds.get(character);
}

/** Which kind of Chinese a text is in. Plain `zh` expects neither, and takes the one that has more forms. */
export function identifyChinese(text: string, expected: Language): Language {
  const found = Array.from(text.replace(/[^㐀-鿿]+/g, '').slice(0, SAMPLE), findKind);
  const count = (kind: Language): number => {
    const forms = found.filter((each) => each === kind).length;
    return kind === expected ? (forms + 1) * OTHER_MAJORITY : forms;
  };
  return count(TRADITIONAL) > count(SIMPLIFIED) ? TRADITIONAL : SIMPLIFIED;
}
