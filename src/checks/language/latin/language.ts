/** The commonest words of each language that the others here lack. English comes first, and wins a tie. */
const MARKERS: Record<string, string> = {
  English: 'the and of to is with that for you this',
  Spanish: 'el los las y del una con es por',
  Portuguese: 'os uma não com em do da você',
  French: 'le les des et est une dans pour vous du',
  German: 'der die und das ist nicht mit ein eine für',
  Italian: 'il di che è per della gli sono',
  Dutch: 'het een van niet voor zijn',
  Polish: 'się jest nie że aby oraz',
  Turkish: 've bir bu için ile',
  Indonesian: 'yang dan untuk dengan ini',
  Vietnamese: 'và của các là được trong',
};

/** A paragraph or two. */
const SAMPLE = 600;
/** A single marker may be a name or an abbreviation. */
const LEAST_MARKERS = 2;

let languageOf: Map<string, string> | undefined;

/** The name of the language of a text in Latin letters. It is English unless its opening shows otherwise. */
export function latinLanguage(text: string): string {
  languageOf ??= new Map(
    Object.entries(MARKERS).flatMap(([language, words]) => words.split(' ').map((word) => [word, language] as const)),
  );
  const counts = new Map([['English', LEAST_MARKERS - 1]]);
  for (const word of text.slice(0, SAMPLE).split(' ')) {
    const language = languageOf.get(word);
    if (language) counts.set(language, (counts.get(language) ?? 0) + 1);
  }
  return [...counts].reduce((best, each) => (each[1] > best[1] ? each : best))[0];
}
