import type { Range } from '../../../document/types.ts';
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
  plainWords: number;
  functionWords: number;
}

/** How many plain words make an error. A clause needs fewest, since people don't change language in mid-sentence. */
const FEWEST_WORDS: Record<Run['kind'], number> = { sentences: 10, item: 10, clause: 6 };
/** Below this, even a whole sentence is as likely a motto or a caption. */
const FEWEST_DOUBTFUL = 7;
const FEWEST_FUNCTION_WORDS = 2;
/** In prose, most words are plain. In titles, logs and code they aren't. */
const LEAST_PLAIN_SHARE = 0.55;
/** How much of the sentence before a passage is read. */
const LEAD = 80;

const THREE_WORDS = /[a-zß-ɏḀ-ỿ],? [a-zß-ɏḀ-ỿ]+,? [a-zß-ɏḀ-ỿ]/;
const PLAIN_WORD = /^(\p{Ll}+(?:[-'’]\p{Ll}+)*)[,.;:!?]?$/u;
/** Text in quotation marks or brackets, of which only one end may be among the Latin words. */
const SET_APART =
  /[「『“«《〈‘][^「『“«《〈‘」』”»》〉]*[」』”»》〉]|[「『“«《〈][^\n]*|^[^\n「『“«《〈]*[」』”»》〉]|"[^"\n]*"|!?\[[^[\]]*\]|(?<!\n)[(（][^()（）]*(?:[)）]|$)|^[^\n(（]*[)）]/g;
const SENTENCE_STOP = /[a-zß-ỿ\d%\uFFFC)][.!?:](?:\s|$)/;
const CODE = /[{}|\\]|[=-]>|::| ==? |\w\(\)|\w_\w|;$/m;
/** How a program's message opens. */
const MESSAGE =
  /^(?:\S*(?:error|exception|warning|fatal|panic)\S*(?: \S+)?:|failed to|unable to|could not|cannot|lorem ipsum)/i;
/** Marks of a bibliography or a legal notice, which stay in their language. */
const REFERENCE =
  /\bet al\b|\((?:19|20)\d\d[a-z]?\)|\b(?:pp?|vol)\. ?\d|\b(?:doi|isbn|arxiv|copyright|licensed under|trademarks?|permission is hereby)\b|©/i;
const REFERENCES_HEADING =
  /参[考照]|文[献獻]|出典|引用|原文|リンク|ライセンス|참[고조]|출처|參考|литератур|источник|references|bibliography|sources|licen[cs]e|abstract/i;

/** A quick test of whether a text could hold a passage. */
export function mayHoldPassage(text: string): boolean {
  return THREE_WORDS.test(text);
}

/** The passages in Latin letters that stand in for the page's own language. What is quoted or cited is left out. */
export function findPassages(page: Page): Passage[] {
  return listStretches(page).flatMap((stretch) =>
    joinRuns(page.text, listRuns(page, stretch)).flatMap((run, index, runs): Passage | [] => {
      const { start, end, kind, plainWords, functionWords } = run;
      const isLong = plainWords >= FEWEST_WORDS[kind];
      if (functionWords < FEWEST_FUNCTION_WORDS || (!isLong && plainWords < FEWEST_DOUBTFUL)) return [];
      if (isAnnounced(page, stretch, run)) return [];
      const isLast = index === runs.length - 1;
      if (isLast && matchesAt(page.cues.afterNoun, page.text, stretch.end) && kind !== 'item') return [];
      return { start, end, confidence: isLong ? 'strong' : 'doubtful' };
    }),
  );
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

  const [start, end] = [from + first.index, from + last.index + last[0].length];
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
  } else if (paragraph.isListItem ? words.length < tokens.length : !hasStop) {
    // An item with a link is a reference, and a line with no full stop is a title or a caption.
    return undefined;
  }
  return { start, end, kind, plainWords: plain.length, functionWords: plain.filter(isFunctionWord).length };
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
    last.plainWords += run.plainWords;
    last.functionWords += run.functionWords;
  }
  return joined;
}

/** Whether what comes before says that foreign text is to follow: its heading, its language's name, or the last sentence. */
function isAnnounced(page: Page, stretch: Range, { start, end }: Run): boolean {
  if (REFERENCES_HEADING.test(page.layout.findHeading(start)) || page.isExplained(start, end)) return true;
  const sentences = page.text.slice(Math.max(0, stretch.start - LEAD), stretch.start).split(/[。\n]|\. /);
  return page.cues.announcement.test(sentences.at(-1) + page.text.charAt(stretch.start));
}
