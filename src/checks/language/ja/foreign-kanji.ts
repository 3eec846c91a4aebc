import type { Confidence } from '../leaks/match.ts';
import { Char } from '../letters/classes.ts';
import { isFree } from './kanji/lexicon.ts';
import { isName, isOrdinary, type Token } from './kanji/segmentation.ts';
import { respell } from './kanji/spelling.ts';
import { isCommon, Word } from './kanji/word-kinds.ts';
import { NAME_KANJI } from './tables/forms.ts';

/** How the names of schools, firms and shops end. They keep old forms on purpose. */
const INSTITUTION = /[学學園校院社店会會館堂場聞庫]$/;
/** The particles that end a Chinese sentence. JIS holds them, and Japanese has no use for them. */
const INTERJECTIONS = '嗎啊呀哦';
/** Chinese names have up to three characters. */
const LONGEST_NAME = 3;

/** What the forms of its kanji prove about one token of a run. */
export function weighForms(tokens: Token[], index: number): Confidence | undefined {
  const { text, type, kind, ending, isRespelled } = tokens[index] as Token;
  if (!isRespelled && (isCommon(kind) || kind === Word.Name)) return undefined;
  const isWord = kind !== undefined && kind !== Word.Name;

  switch (type) {
    case Char.Simplified:
      return isWord || !mayBeName(tokens, index) ? 'strong' : 'weak';
    case Char.Traditional:
    case Char.Unlisted:
      // People copy the names of dishes and places from Taiwan as they are.
      if (isWord) return kind === Word.PossiblyChinese || kind === Word.Uncertain ? 'weak' : 'strong';
      if (kind) return 'weak';
      // A kanji that Japanese has a form of is a slip: 產 for 産. Any other may be a dish's, unless it is among plain words.
      if (respell(text) !== text) return mayBeName(tokens, index) ? 'weak' : 'strong';
      return tokens.every((token, at) => at === index || isCommon(token.kind)) ? 'strong' : 'weak';
    case Char.SimplifiedVariant:
      if (!isWord) return isKeptInNames(text) || mayBeName(tokens, index) ? 'faint' : 'weak';
      return kind === Word.Shared || kind === Word.Chinese || (ending && !isKeptInNames(text)) ? 'strong' : 'weak';
    case Char.OldForm:
      return weighOldForm(tokens, index);
    case Char.Uncommon:
      if (!kind && INTERJECTIONS.includes(text)) return 'strong';
      return kind === Word.Uncertain || (!isWord && (isKeptInNames(text) || mayBeName(tokens, index)))
        ? 'faint'
        : 'weak';
    default:
      return undefined;
  }
}

/** A few kanji that make no word in either language are most likely someone's name. */
function mayBeName(tokens: Token[], index: number): boolean {
  const isStray = (token: Token | undefined): boolean => token !== undefined && !token.kind && !isFree(token.text);
  return tokens.length <= LONGEST_NAME && (isStray(tokens[index - 1]) || isStray(tokens[index + 1]));
}

function isKeptInNames(word: string): boolean {
  return [...word].some((kanji) => NAME_KANJI.includes(kanji));
}

/**
 * An old form is an error where it stands in an ordinary word, and nothing beside it suggests a name. People write the
 * forms that names keep, such as 國, for effect too, so those count only in words that Chinese uses often.
 */
function weighOldForm(tokens: Token[], index: number): Confidence | undefined {
  const { text, kind, ending } = tokens[index] as Token;
  const [previous, next] = [tokens[index - 1], tokens[index + 1]];
  if (kind === Word.Name) return undefined;
  if (isName(previous) || isName(next)) return kind && 'faint';
  if (kind === Word.Uncertain || INSTITUTION.test(next?.text ?? '')) return 'faint';
  const isClear = isOrdinary(previous) && isOrdinary(next);
  if (isClear && (kind === Word.Shared || kind === Word.Chinese)) return 'strong';
  if (isKeptInNames(text)) return kind ? 'weak' : 'faint';
  // No name is a stem, as in 增える, or the suffix of a word, as in 首都圈.
  const isSuffix = !kind && previous?.kind === Word.Shared && isFree(respell(text));
  return isClear && (ending || isSuffix) ? 'strong' : 'weak';
}
