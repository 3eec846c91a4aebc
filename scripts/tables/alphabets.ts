import { Char } from '../../src/checks/language/letters/classes.ts';
import { readProperty } from './sources/unicode.ts';

/** The class of a character, and for a foreign one its script. */
export interface Letter {
  type: Char;
  script?: string;
}

/** Japanese uses these scripts, by their codes in Script_Extensions. */
const JAPANESE_SCRIPTS = /\b(Hani|Hira|Kana|Latn)\b/;
const SHARED_SCRIPTS = new Set(['Common', 'Inherited', 'Braille']);

/** Classes every code point by its script and category alone. Absent ones are neutral. */
export function classifyLetters(): Map<number, Letter> {
  const extensions = readProperty('ScriptExtensions', 'extension');
  const categories = readProperty('extracted/DerivedGeneralCategory', 'category');
  const scripts = readProperty('Scripts', 'script');
  const letters = new Map<number, Letter>();
  let previous = '';

  for (const [code, script] of [...scripts].sort(([a], [b]) => a - b)) {
    const category = categories.get(code) ?? '';
    const extension = extensions.get(code);
    const isLetter = category.startsWith('L');
    if (script === 'Han') letters.set(code, { type: isLetter || category === 'Nl' ? Char.Kanji : Char.Neutral });
    else if (script === 'Hiragana' && isLetter) letters.set(code, { type: Char.Hiragana });
    else if (isLetter && (script === 'Katakana' || extension === 'Hira Kana'))
      letters.set(code, { type: Char.Katakana });
    else if (script === 'Latin') letters.set(code, { type: isLetter && code < 0x2000 ? Char.Latin : Char.Neutral });
    else if (extension ? !JAPANESE_SCRIPTS.test(extension) : !SHARED_SCRIPTS.has(script)) {
      // A mark that several scripts share, such as the danda, is named after the block that it sits in.
      const name = SHARED_SCRIPTS.has(script) ? previous : script.replaceAll('_', ' ');
      previous = name;
      if (isLetter) letters.set(code, { type: Char.ForeignLetter, script: name });
      else if (category.startsWith('M')) letters.set(code, { type: Char.ForeignMark, script: name });
      else if (/^[NP]/.test(category)) letters.set(code, { type: Char.ForeignSign, script: name });
    }
  }
  return letters;
}
