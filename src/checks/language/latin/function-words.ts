/**
 * What a function word proves when it does a particle's work in a Japanese sentence.
 * - `connective`: a conjunction or a sentence adverb, which nobody borrows
 * - `opener`: the same with a capital
 * - `lead`: any other function word with a capital, or a short phrase that begins with one
 * - `copula`: also borrowed in slang, as in シンプル is ベスト
 * - `particle`: a preposition, a modal or an adverb of degree that few programming languages reserve
 * - `keyword`: also a keyword of some programming language, or at home in Japanese headings: in 東京, by 山田
 */
export type Role = 'connective' | 'opener' | 'lead' | 'copula' | 'particle' | 'keyword';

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
     recently actually basically essentially primarily approximately possibly probably typically usually respectively
     accordingly likewise similarly subsequently alternatively specifically merely thereby therein whereby wherein`,
  ],
  [
    'keyword',
    'English',
    `an and nor so of for with from into to in on at by as that which who what why how this it we you then when while
     where if not only even just more most some any each every both other many can will may must be does about after
     before between through under over around since until unless otherwise finally too well due etc using via per`,
  ],
  [
    'particle',
    'English',
    `the but yet onto its our your such than still very either neither another much several cannot might should being
     without within across against upon along alongside beyond behind instead including quite almost often sometimes
     whenever wherever whichever unlike besides`,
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
  ['connective', 'Polish', 'oraz jednak ponieważ również także jeśli dlatego więc'],
  ['connective', 'Turkish', 'ancak çünkü veya için ayrıca fakat olarak'],
  ['connective', 'Vietnamese', 'và của hoặc nhưng những được với để nếu cũng không'],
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
