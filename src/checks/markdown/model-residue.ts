import type { DocumentContext, DocumentProblem, DocumentRule, Part } from '../../core/rule.ts';
import { HIDDEN } from '../../document/prose.ts';
import { findEnclosing } from '../../document/ranges.ts';
import { findLoops, type Loop } from './loops.ts';
import { findMarkers } from './markers.ts';
import { findAnswer, mayHoldAnswer, SUMMARY_KEY } from './openings.ts';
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
  /ダミー|サンプル|テキスト|テスト|が入ります|[测測][试試]|占位|테스트|더미|lorem|ipsum|dummy|sample|\btest\b/i;

function findOpenings({ document, origin }: DocumentContext): DocumentProblem[] {
  const { source, bodyStart, format } = document;
  const mayBeInField = origin.detached || mayHoldAnswer(source.slice(0, bodyStart));
  const parts: Part[] = mayBeInField ? document.fields.filter(({ path }) => SUMMARY_KEY.test(path.join('.'))) : [];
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
  if (inSource.every(({ start, end }) => isPlainlyCode(context, (start + end) >> 1))) return [];

  const parts: Part[] = [{ prose: document.body }, ...document.fields];
  return parts.flatMap((part) =>
    findLoops(part.prose.text)
      .filter(isWords)
      // An article about loops quotes one.
      .filter((loop) => !findEnclosing(document.structure.quotations, part.prose.locate(loop).end - 1))
      .map(({ start, unit, count }) => {
        // The second copy is the first that is too many. It also keeps the finding short, however long the loop is.
        const from = start + unit.length + unit.search(/\S/);
        const message = `This comes ${count} times in a row, as when a model is stuck. Delete the copies, and see whether the rest of the text is missing.`;
        return { part, start: from, end: from + unit.trim().length, message };
      }),
  );
}

/** Whether a loop repeats words, and not a rule, a drawn-out sound, a row of a table or a piece of markup. */
function isWords({ unit }: Loop): boolean {
  const letters = new Set(unit.match(/\p{L}/gu));
  return letters.size > 1 && !/[|<]/.test(unit) && !unit.includes(HIDDEN) && !PLACEHOLDER.test(unit + unit);
}
