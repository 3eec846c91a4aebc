/** Among more texts than this, a term's rarity or the vectors' mean already discounts what they all say. */
const FEW_TEXTS = 50;

/** A line that only two articles share is evidence about those two. */
const MIN_HOLDERS = 3;

/**
 * Takes out of a few texts the lines that most of them have: a notice, a greeting, a footer. A text that is mostly such
 * lines stays whole, because it is a copy.
 */
export function withoutBoilerplate(texts: readonly string[]): readonly string[] {
  if (texts.length > FEW_TEXTS) return texts;
  const holders = new Map<string, number>();
  for (const text of texts) {
    for (const line of new Set(text.split('\n'))) holders.set(line, (holders.get(line) ?? 0) + 1);
  }
  const least = Math.max(MIN_HOLDERS, texts.length / 2);
  return texts.map((text) => {
    const own = text
      .split('\n')
      .filter((line) => (holders.get(line) as number) < least)
      .join('\n');
    return own.length * 2 < text.length ? text : own;
  });
}
