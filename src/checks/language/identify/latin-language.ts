/** By language tag, the commonest words that the others here lack. English comes first, and wins a tie. */
const MARKERS: Record<string, string> = {
  en: 'the and of to is with that for you this',
  es: 'el los las y del una con es por',
  pt: 'os uma não com em do da você',
  fr: 'le les des et est une dans pour vous du',
  de: 'der die und das ist nicht mit ein eine für',
  it: 'il di che è per della gli sono',
  nl: 'het een van niet voor zijn',
  pl: 'się jest nie że aby oraz',
  tr: 've bir bu için ile',
  id: 'yang dan untuk dengan ini',
  vi: 'và của các là được trong',
};

/** A paragraph or two. */
const SAMPLE = 600;
/** A single marker may be a name or an abbreviation. */
const LEAST_MARKERS = 2;
/** To be sure of a language takes about a sentence of it, and one marker in every dozen words. */
const SURE = { markers: 4, share: 0.08 };
/** A page that is a tenth translated is in the language that it is being translated into. */
const MOST_UNTRANSLATED = 9;

let tagsByMarker: Map<string, string> | undefined;

/** The tag of the language of a text in Latin letters. It is English unless its opening shows otherwise. */
export function guessLatinLanguage(text: string): string {
  const [tag, count] = findMost(countMarkers(text.slice(0, SAMPLE).split(' ')));
  return count >= LEAST_MARKERS ? tag : 'en';
}

/** The tag of the language that a text in Latin letters is surely in, if that isn't the `expected` one. */
export function findOtherLatinLanguage(text: string, expected: string): string | undefined {
  const words = text.split(/\s+/);
  const counts = countMarkers(words);
  const [tag, count] = findMost(counts);
  // A language without markers may share those of its neighbour, as Catalan does those of Spanish.
  if (tag === expected || !(expected in MARKERS || tag === 'en')) return undefined;
  const least = Math.max(SURE.markers, words.length * SURE.share, (counts.get(expected) ?? 0) * MOST_UNTRANSLATED);
  return count >= least ? tag : undefined;
}

function countMarkers(words: string[]): Map<string, number> {
  tagsByMarker ??= new Map(
    Object.entries(MARKERS).flatMap(([tag, markers]) => markers.split(' ').map((word) => [word, tag] as const)),
  );
  const counts = new Map([['en', 0]]);
  for (const word of words) {
    const tag = tagsByMarker.get(word);
    if (tag) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  }
  return counts;
}

function findMost(counts: Map<string, number>): [tag: string, count: number] {
  return [...counts].reduce((best, each) => (each[1] > best[1] ? each : best));
}
