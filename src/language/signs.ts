import { nextCandidate } from './candidates.ts';
import { CLASSES, classAt, isForeign, isKanji, widthAt } from './characters.ts';
import { Char } from './classes.ts';
import { chineseInRun } from './kanji/run.ts';
import { Page } from './page.ts';
import { brokenText } from './rules/broken-text.ts';
import { chineseSentence } from './rules/chinese-sentence.ts';
import { endOfPhrase, foreignScript } from './rules/foreign-script.ts';
import { foreignWord } from './rules/foreign-word.ts';
import { lookAlike } from './rules/look-alike.ts';
import type { Sign } from './types.ts';

const SPACE = 0x20;

/** Every word or phrase in `text` that doesn't belong in Japanese, in order and without overlaps. */
export function findSigns(text: string): Sign[] {
  const page = new Page(text);
  const signs: Sign[] = [];
  let end = 0;
  for (let at = nextCandidate(text, 0); at < text.length; at = nextCandidate(text, end)) {
    const type = classAt(text, at);
    let sign: Sign | undefined;
    if (isKanji(type)) {
      const start = startOfKanji(text, at);
      end = endOfKanji(text, at);
      sign = chineseSentence(page, start, end);
      if (sign) {
        end = sign.end;
        // The sentence takes the place of any words found in its earlier clauses.
        while ((signs.at(-1)?.end ?? 0) > sign.start) signs.pop();
      } else sign = chineseInRun(page, start, end);
    } else if (type === Char.Latin) {
      const start = edgeOfLatin(text, at, -1);
      end = edgeOfLatin(text, at, 1) + 1;
      sign = foreignWord(page, start, end);
    } else if (isForeign(type)) {
      end = endOfPhrase(text, at);
      sign = lookAlike(text, at, end) ?? foreignScript(page, at, end);
    } else if (type === Char.Broken) {
      sign = brokenText(text, at);
      end = sign.end;
    } else {
      end = at + widthAt(text, at);
    }
    if (sign) signs.push(sign);
  }
  return signs;
}

/** A kanji beyond the basic plane is a candidate itself, so none can come earlier in the run. */
function startOfKanji(text: string, at: number): number {
  let start = at;
  while (isKanji(classAt(text, start - 1))) start--;
  return start;
}

function endOfKanji(text: string, at: number): number {
  let end = at;
  while (isKanji(classAt(text, end))) end += widthAt(text, end);
  return end;
}

/** The outermost letter on one side of a Latin phrase: words with one space between them. */
function edgeOfLatin(text: string, at: number, step: 1 | -1): number {
  let edge = at;
  for (let index = at + step; index >= 0 && index < text.length; index += step) {
    const code = text.charCodeAt(index);
    if (CLASSES[code] === Char.Latin) edge = index;
    else if (code !== SPACE || index !== edge + step) break;
  }
  return edge;
}
