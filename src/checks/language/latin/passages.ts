import type { Range } from '../../../document/types.ts';
import { once } from '../../../platform/lazy.ts';
import { matchesAt } from '../context.ts';
import type { Paragraph } from '../layout.ts';
import type { Page } from '../page.ts';
import { isFunctionWord } from './function-words.ts';

/** Sentences in Latin letters. A `doubtful` passage is too short to be sure of. */
export interface Passage extends Range {
  confidence: 'strong' | 'doubtful';
}

/** The words in Latin letters that one paragraph has in a row. */
interface Run extends Range {
  kind: 'sentences' | 'item' | 'clause';
  /** Words in lower case, which titles and names have few of. */
  plainWords: string[];
}

/** How many different plain words make an error. A clause needs fewest, since people don't change language in mid-sentence. */
const FEWEST_WORDS: Record<Run['kind'], number> = { sentences: 10, item: 10, clause: 6 };
/** Below this, even a whole sentence is as likely a motto or a caption. */
const FEWEST_DOUBTFUL = 7;
const FEWEST_FUNCTION_WORDS = 2;
/** An example or an excerpt is a paragraph or so. This many different words are a section. */
const LONGEST_EXCERPT = 50;
/** How far before a passage the link to its source may stand. A pasted list often has a paragraph between the two. */
const SOURCE_REACH = { paragraph: 60, list: 400 };
/** In prose, most words are plain. In titles, logs and code they aren't. */
const LEAST_PLAIN_SHARE = 0.55;
/** How much of the sentence before a passage is read. */
const LEAD = 80;

const THREE_WORDS = /[a-zß-ɏḀ-ỿ],? [a-zß-ɏḀ-ỿ]+,? [a-zß-ɏḀ-ỿ]/;
const PLAIN_WORD = /^(a|\p{Ll}{2,}(?:[-'’]\p{Ll}+)*)[,.;:!?]?$/u;
/** Text in quotation marks or brackets, of which only one end may be among the Latin words. */
const SET_APART =
  /[「『“«《〈‘][^「『“«《〈‘」』”»》〉]*[」』”»》〉]|[「『“«《〈][^\n]*|^[^\n「『“«《〈]*[」』”»》〉]|"[^"\n]*"|!?\[[^[\]]*\]|(?<!\n)[(（][^()（）]*(?:[)）]|$)|^[^\n(（]*[)）]/g;
const SENTENCE_STOP = /[a-zß-ỿ\d%\uFFFC)][.!?:](?:\s|$)/;
const CODE = /[{}|\\]|[=-]>|\w::\w| ==? |="|\w\(\)|\w_\w|;$/m;
/** How a program's message opens. */
const MESSAGE =
  /^(?:\S*(?:error|exception|warning|fatal|panic)\S*(?: \S+)?:|failed to|unable to|could not|cannot|lorem ipsum)/i;
/** Marks of a bibliography or a legal notice, which stay in their language. */
const REFERENCE =
  /\bet al\b|\((?:19|20)\d\d[a-z]?\)|\b(?:pp?|vol)\. ?\d|\b(?:doi|isbn|arxiv|copyright|licensed under|trademarks?|permission is hereby)\b|©/i;
const REFERENCES_HEADING =
  /(?:参[考照]|參考|文[献獻]|出典|引用|原文|ライセンス|참[고조]|출처|литература|источники|\b(?:references?|bibliography|sources|licen[cs]e|abstract))(?:[資资]料|リンク|記事| ?자료| ?문헌)?$/i;

/** A quick test of whether a text could hold a passage. */
export function mayHoldPassage(text: string): boolean {
  return THREE_WORDS.test(text);
}

/** The passages in Latin letters that stand in for the page's own language. What is quoted or cited is left out. */
export function findPassages(page: Page): Passage[] {
  const passages: Passage[] = [];
  for (const stretch of listStretches(page)) {
    const runs = joinRuns(page.text, listRuns(page, stretch));
    if (runs.length > 0 && isAnnounced(page, stretch)) runs.shift();
    if (matchesAt(page.cues.afterNoun, page.text, stretch.end)) runs.pop();
    const isSourced = once(() => page.layout.hasLink(Math.max(0, stretch.start - SOURCE_REACH.list), stretch.end));
    for (const run of runs) {
      const confidence = weighRun(page, run, isSourced);
      if (confidence) passages.push({ start: run.start, end: run.end, confidence });
    }
  }
  return passages;
}

function weighRun(
  page: Page,
  { start, end, kind, plainWords }: Run,
  isSourced: () => boolean,
): Passage['confidence'] | undefined {
  const words = [...new Set(plainWords)];
  if (words.filter(isFunctionWord).length < FEWEST_FUNCTION_WORDS) return undefined;
  if (REFERENCES_HEADING.test(page.layout.findHeading(start))) return undefined;
  const isExcerpt = words.length < LONGEST_EXCERPT;
  if (page.isExplained(start, end) || page.isInTitledLanguage(start, end)) return isExcerpt ? undefined : 'doubtful';
  if (words.length < FEWEST_WORDS[kind]) return words.length < FEWEST_DOUBTFUL ? undefined : 'doubtful';
  // People paste release notes and excerpts under a link to their source, with no mark of quotation.
  if (kind === 'item' && isSourced()) return 'doubtful';
  const isPasted =
    kind === 'sentences' && isExcerpt && page.layout.hasLink(Math.max(0, start - SOURCE_REACH.paragraph), start + 1);
  return isPasted ? 'doubtful' : 'strong';
}

/** The longest ranges that have no letter of the page's language, and some Latin words in a row. */
function listStretches({ text, cues }: Page): Range[] {
  const words = new RegExp(THREE_WORDS, 'g');
  const ownLetter = new RegExp(cues.letters, 'gu');
  const stretches: Range[] = [];
  while (words.test(text)) {
    let start = words.lastIndex;
    while (start > 0 && !cues.letters.test(text.charAt(start - 1))) start--;
    ownLetter.lastIndex = words.lastIndex;
    words.lastIndex = ownLetter.exec(text)?.index ?? text.length;
    stretches.push({ start, end: words.lastIndex });
  }
  return stretches;
}

function listRuns(page: Page, stretch: Range): Run[] {
  const unquoted = page.text
    .slice(stretch.start, stretch.end)
    .replace(SET_APART, (text) => '\uFFFC'.repeat(text.length));
  const words = /[a-zß-ỿ],? [a-zß-ỿ]/g;
  const runs: Run[] = [];
  while (words.test(unquoted)) {
    const index = stretch.start + words.lastIndex - 1;
    const paragraph = page.layout.findParagraph(index);
    if (!paragraph) continue;
    const start = Math.max(paragraph.start, stretch.start);
    words.lastIndex = Math.max(words.lastIndex, paragraph.end - stretch.start);
    const text = unquoted.slice(start - stretch.start, words.lastIndex);
    const run = page.layout.isQuoted(index) ? undefined : readRun(page, paragraph, start, text);
    if (run) runs.push(run);
  }
  return runs;
}

/** The run in a paragraph, if it is prose. `text` begins at `from`, and has what is set apart blanked out. */
function readRun(page: Page, paragraph: Paragraph, from: number, text: string): Run | undefined {
  const tokens = [...text.matchAll(/[A-Za-zÀ-ɏḀ-ỿ][^\s\u3000-\uffff]*/g)];
  const words = tokens.filter(({ index }) => !page.layout.findLink(from + index));
  const plain = words.flatMap(([word]) => PLAIN_WORD.exec(word)?.[1] ?? []);
  const [first, last] = [words[0], words.at(-1)];
  if (!first || !last || plain.length < words.length * LEAST_PLAIN_SHARE) return undefined;

  // A whole paragraph is taken with any code or link at its ends.
  const start = from === paragraph.start ? from : from + first.index;
  const end = from + text.length === paragraph.end ? paragraph.end : from + last.index + last[0].length;
  const written = page.text.slice(start, end);
  if (CODE.test(written) || MESSAGE.test(written) || REFERENCE.test(page.text.slice(from, from + text.length)))
    return undefined;

  const hasStop = SENTENCE_STOP.test(text);
  const opensInSentence = from > paragraph.start && !/[\n。！？.!?:：]/.test(text.slice(0, first.index));
  const endsInSentence = from + text.length < paragraph.end && !hasStop && !text.includes('\n', last.index);
  let kind: Run['kind'] = paragraph.isListItem ? 'item' : 'sentences';
  if (opensInSentence || endsInSentence) {
    // A title within a sentence has a capital, and no full stop.
    if (!PLAIN_WORD.test(first[0]) && !hasStop) return undefined;
    kind = 'clause';
  } else if (
    paragraph.isListItem ? words.length < tokens.length : !hasStop && plain.length < 2 * FEWEST_WORDS.sentences
  ) {
    // An item with a link is a reference, and a short line with no full stop is a title or a caption.
    return undefined;
  }
  return { start, end, kind, plainWords: plain };
}

/** Joins paragraphs that follow each other. Code, a tag or an ignore comment between two keeps them apart. */
function joinRuns(text: string, runs: Run[]): Run[] {
  const joined: Run[] = [];
  for (const run of runs) {
    const last = joined.at(-1);
    if (!last || text.slice(last.end, run.start).includes('\uFFFC')) {
      joined.push(run);
      continue;
    }
    last.end = run.end;
    if (last.kind === 'item') last.kind = run.kind;
    for (const word of run.plainWords) last.plainWords.push(word);
  }
  return joined;
}

/** Whether the sentence before a stretch says that a quotation or a message is to follow. */
function isAnnounced({ text, cues }: Page, { start }: Range): boolean {
  const sentences = text.slice(Math.max(0, start - LEAD), start).split(/[。\n]|\. /);
  return cues.announcement.test(sentences.at(-1) + text.charAt(start));
}
