/** Where a text may be cut, best first: after a line, a sentence, a clause or a word. */
const BREAKS = [/\n/g, /[。！？]|[.!?]\s/g, /[、，\s]/g];

/** Cuts a text near its middle until every piece `fits`. Nothing is lost but the space at each cut. */
export function piecesOf(text: string, fits: (piece: string) => boolean): string[] {
  const piece = text.trim();
  if (piece === '') return [];
  // A character or two that doesn't fit can't be helped by cutting.
  if (piece.length <= 2 || fits(piece)) return [piece];
  const cut = cutNearMiddle(piece);
  return [...piecesOf(piece.slice(0, cut), fits), ...piecesOf(piece.slice(cut), fits)];
}

/** The first of the best breaks in the middle third, so that the halves are of like size and the recursion shallow. */
function cutNearMiddle(text: string): number {
  const start = Math.ceil(text.length / 3);
  const middle = text.slice(start, text.length - start);
  for (const pattern of BREAKS) {
    const [match] = middle.matchAll(pattern);
    if (match) return start + match.index + match[0].length;
  }
  const half = text.length >> 1;
  return (text.codePointAt(half - 1) as number) > 0xffff ? half + 1 : half;
}
