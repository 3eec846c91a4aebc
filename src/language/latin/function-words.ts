/**
 * What a function word proves when it does a particle's work in a Japanese sentence.
 * - `connective`: a conjunction or a sentence adverb, which nobody borrows
 * - `opener`: the same with a capital
 * - `copula`: also borrowed in slang, as in シンプル is ベスト
 * - `keyword`: also a keyword of some programming language, or at home in Japanese headings: in 東京, by 山田
 */
export type Role = 'connective' | 'opener' | 'copula' | 'keyword';

/** A word of a closed grammatical class. */
export interface FunctionWord {
  role: Role;
  language: string;
}

const CLASSES: [Role, string, string][] = [
  ['copula', 'English', 'is are was were has have had been'],
  [
    'connective',
    'English',
    `however although though because therefore moreover furthermore nevertheless nonetheless meanwhile whereas whether
     despite regarding according especially particularly additionally consequently thus hence also already rather would
     could their these those they among amongst throughout towards toward during whose itself themselves currently
     recently actually basically essentially primarily approximately possibly probably typically usually`,
  ],
  [
    'keyword',
    'English',
    `the an and but nor so yet of for with from into onto to in on at by as that which who what why how this it its our
     your we you such than then when while where if not only even still just very more most some any each every both
     either neither other another many much several can cannot will may might should must be being does about after before
     between through without within across against under over upon along alongside around beyond behind since until unless
     instead otherwise too well due etc including using`,
  ],
  [
    'connective',
    'Spanish',
    'pero porque aunque cuando mientras entonces sino hacia desde hasta ahora siempre muy también después además según',
  ],
  ['connective', 'Portuguese', 'embora enquanto portanto contudo quando ainda apenas depois não também porém'],
  [
    'connective',
    'French',
    'mais donc parce cependant toutefois pourtant lorsque puisque avec aussi ainsi alors selon également après malgré',
  ],
  ['connective', 'German', 'aber und oder weil jedoch obwohl sondern deshalb auch nicht zwischen bereits für während'],
  ['connective', 'Italian', 'anche quindi tuttavia mentre oppure invece inoltre però perché'],
  ['connective', 'Indonesian', 'tetapi karena dengan untuk yang adalah namun sehingga'],
];

/** The function words of English, and the connectives of the languages that models slip into most. */
export const FUNCTION_WORDS: ReadonlyMap<string, FunctionWord> = new Map(
  CLASSES.flatMap(([role, language, words]) =>
    words.split(/\s+/).flatMap((word): [string, FunctionWord][] => {
      const entry: [string, FunctionWord] = [word, { role, language }];
      // A connective that opens a sentence has a capital, as a product's name does.
      const capitalised = word.charAt(0).toUpperCase() + word.slice(1);
      return role === 'connective' ? [entry, [capitalised, { role: 'opener', language }]] : [entry];
    }),
  ),
);
