import { CLASSES, classAt, isForeign, isKanji, widthAt } from './characters.ts';
import { Char } from './classes.ts';
import { chineseInRun } from './kanji/run.ts';
import { mayBeChinese } from './kanji/screen.ts';
import { Page } from './page.ts';
import { brokenText } from './rules/broken-text.ts';
import { endOfPhrase, foreignScript } from './rules/foreign-script.ts';
import { foreignWord } from './rules/foreign-word.ts';
import { lookAlike } from './rules/look-alike.ts';
import type { Sign } from './types.ts';

const SPACE = 0x20;

/** Every word or phrase in `text` that doesn't belong in Japanese, in order and without overlaps. */
export function findSigns(text: string): Sign[] {
  const page = new Page(text);
  const signs: Sign[] = [];
  for (let start = skipKana(text, 0), end = 0; start < text.length; start = skipKana(text, end)) {
    const type = classAt(text, start);
    let sign: Sign | undefined;
    if (isKanji(type)) {
      end = endOfKanji(text, start);
      if (mayBeChinese(text, start, end)) sign = chineseInRun(page, start, end);
    } else if (type === Char.Latin) {
      end = endOfLatin(text, start);
      sign = foreignWord(page, start, end);
    } else if (isForeign(type)) {
      end = endOfPhrase(text, start);
      sign = lookAlike(text, start, end) ?? foreignScript(page, start, end);
    } else if (type === Char.Broken) {
      sign = brokenText(text, start);
      end = sign.end;
    } else {
      end = start + widthAt(text, start);
    }
    if (sign) signs.push(sign);
  }
  return signs;
}

/** Passes over kana and neutral characters, which no rule starts from. */
function skipKana(text: string, start: number): number {
  let index = start;
  while (index < text.length && (CLASSES[text.charCodeAt(index)] as Char) < Char.Kanji) index++;
  return index;
}

function endOfKanji(text: string, start: number): number {
  let end = start;
  while (isKanji(classAt(text, end))) end += widthAt(text, end);
  return end;
}

/** Words with one space between them make one phrase. */
function endOfLatin(text: string, start: number): number {
  let end = start + 1;
  for (let index = end; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (CLASSES[code] === Char.Latin) end = index + 1;
    else if (code !== SPACE || index > end) break;
  }
  return end;
}
