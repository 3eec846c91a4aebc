import { CLASSES } from './characters.ts';
import { Char } from './classes.ts';
import { respell } from './ja/kanji/spelling.ts';
import type { Match } from './match.ts';

const REPLACEMENT = 0xfffd;
const FIRST_RADICAL = 0x2e80;

/** The match for the damaged characters of one kind that begin at `start`. */
export function matchBrokenText(text: string, start: number): Match {
  const damage = nameDamage(text, start);
  let end = start + 1;
  while (CLASSES[text.charCodeAt(end)] === Char.Broken && nameDamage(text, end) === damage) end++;
  const match = { rule: 'broken-text', start, end, script: damage } as const;

  if (damage === 'Replacement character') {
    const message = 'Text was lost here when it was decoded or cut short. Restore the missing characters.';
    return { ...match, confidence: 'strong', message };
  }
  if (damage === 'Control character') {
    const code = text.charCodeAt(start).toString(16).toUpperCase().padStart(4, '0');
    return { ...match, confidence: 'doubtful', message: `Stray control character U+${code}. Delete it.` };
  }
  const radicals = text.slice(start, end);
  const suggestion = respell(radicals.normalize('NFKC'));
  const message = 'A radical that only looks like a kanji, so searches miss the word. Type the kanji.';
  const isKnown = [...suggestion].every((kanji) => CLASSES[kanji.charCodeAt(0)] !== Char.Broken);
  return { ...match, confidence: 'doubtful', message, ...(isKnown && { suggestion }) };
}

function nameDamage(text: string, index: number): 'Replacement character' | 'Radical' | 'Control character' {
  const code = text.charCodeAt(index);
  if (code === REPLACEMENT) return 'Replacement character';
  return code >= FIRST_RADICAL ? 'Radical' : 'Control character';
}
