/** Splits globs into those that take files and those, written with a leading `!`, that leave them out. `!(a)` takes. */
export function splitGlobs(globs: string[]): { taken: string[]; excepted: string[] } {
  const isException = (glob: string): boolean => /^!(?!\()/.test(glob);
  return {
    taken: globs.filter((glob) => !isException(glob)),
    excepted: globs.filter(isException).map((glob) => glob.slice(1)),
  };
}
