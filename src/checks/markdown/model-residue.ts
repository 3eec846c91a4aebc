import type { DocumentContext, DocumentProblem, DocumentRule, Part } from '../../core/rule.ts';
import { HIDDEN } from '../../document/prose.ts';
import { findEnclosing } from '../../document/ranges.ts';
import type { Range } from '../../document/types.ts';
import { findLoops, type Loop } from './loops.ts';
import { findMarkers } from './markers.ts';
import { findAnswer, SUMMARY_KEY } from './openings.ts';
import { isPlainlyCode } from './skim.ts';

/** Reports what a model has left in a text that no writer can have meant. */
export const modelResidue: DocumentRule<'model-residue'> = {
  id: 'model-residue',
  level: 'error',
  description: "A model's tags, tokens, citation markers, answer to a prompt, or repetition loop",
  marks: 'passage',
  run: (context) => [...findMarkers(context), ...findOpenings(context), ...findRepetition(context)],
};

const ANSWER_MESSAGE = 'This answers a prompt, and is no part of the article. Delete it.';

/** Designers fill a page with these on purpose. */
const PLACEHOLDER =
  /ダミー|が入ります|占位|더미|lorem|ipsum|dummy|(?:サンプル|テキスト|テスト|[测測][试試]|테스트)(?:です|の?文|[サテ测測테입。\s])|(?:sample|test)(?: te[sx]t|[.!])/i;

function findOpenings({ document, origin }: DocumentContext): DocumentProblem[] {
  const { source, bodyStart, format, fields } = document;
  const parts: Part[] = fields.filter(({ path }) => SUMMARY_KEY.test(path.join('.')));
  // The source of HTML begins with a tag, whatever its text begins with.
  if (format === 'html' ? origin.html : findAnswer(source, bodyStart)) parts.push({ prose: document.body });
  return parts.flatMap((part) => {
    const { text } = part.prose;
    const answer = findAnswer(format === 'html' ? text.replaceAll(HIDDEN, '\n') : text, 0);
    return answer ? [{ ...answer, part, message: ANSWER_MESSAGE }] : [];
  });
}

function findRepetition(context: DocumentContext): DocumentProblem[] {
  const { document } = context;
  const inSource = findLoops(document.source).filter(isWords);
  if (inSource.every((loop) => isPlainlyCode(context, findMiddle(loop)))) return [];

  const parts: Part[] = [{ prose: document.body }, ...document.fields];
  return parts.flatMap((part) =>
    findLoops(part.prose.text)
      .filter((loop) => {
        const middle = findMiddle(part.prose.locate(loop));
        // Links with one label and different addresses repeat only in the prose. An article about loops quotes one.
        return (
          isWords(loop) && findEnclosing(inSource, middle) && !findEnclosing(document.structure.quotations, middle)
        );
      })
      .map(({ start, unit, count }) => {
        // The second copy is the first that is too many. It also keeps the finding short, however long the loop is.
        const from = start + unit.length + unit.search(/\S/);
        const message = `This comes ${count} times in a row, as when a model is stuck. Delete the copies, and see whether the rest of the text is missing.`;
        return { part, start: from, end: from + unit.trim().length, message };
      }),
  );
}

function findMiddle({ start, end }: Range): number {
  return (start + end) >> 1;
}

/** Whether a loop repeats words, and not a rule, a drawn-out sound, a row of a table or a piece of markup. */
function isWords({ unit }: Loop): boolean {
  const letters = new Set(unit.match(/\p{L}/gu));
  return letters.size > 1 && !/[|<]|!\[|==|--/.test(unit) && !PLACEHOLDER.test(unit + unit);
}
