import { readOpenCC } from './sources/opencc.ts';
import type { Standards } from './sources/unicode.ts';

/** How one kanji is written in each of the three standards. */
export interface Forms {
  /** The Japanese kanji that a Chinese or old form can stand for, likeliest first: 发 is 発 or 髪. */
  japanese: Map<string, string[]>;
  /** Japan's own reform of its old forms: 處 to 処. */
  toNew: Map<string, string>;
  toTraditional: Map<string, string>;
  toSimplified: Map<string, string>;
}

/** Chains OpenCC's tables: simplified to traditional, and traditional to Japan's new forms. */
export function deriveForms(standards: Standards): Forms {
  const differing = (name: string): Map<string, string> => new Map([...readOpenCC(name)].filter(([a, b]) => a !== b));
  const toSimplified = differing('TSCharacters');
  const toTraditional = differing('STCharacters');
  const toNew = differing('JPShinjitaiCharactersRev');
  const fromTaiwan = differing('TWVariantsRev');

  const sources = new Map<string, string[]>();
  const add = (kanji: string, source: string): void => void sources.set(kanji, [...(sources.get(kanji) ?? []), source]);
  for (const [simplified, traditional] of toTraditional) add(simplified, traditional);
  for (const [traditional, simplified] of toSimplified) add(simplified, traditional);
  for (const [old] of toNew) add(old, old);
  for (const [variant, standard] of fromTaiwan) add(variant, standard);
  // Japan and China often simplified alike, and the Japanese table then lists only one of the old forms.
  for (const [traditional, simplified] of toSimplified) {
    if (!standards.familiar.has(traditional) && standards.everyday.has(simplified)) add(traditional, simplified);
  }

  const japanese = new Map<string, string[]>();
  for (const [kanji, candidates] of sources) {
    const modern = candidates.map((each) => (standards.everyday.has(each) ? each : (toNew.get(each) ?? each)));
    const usable = [...new Set(modern)].filter(
      (each) => each !== kanji && each.length === 1 && standards.japanese.has(each),
    );
    const everyday = usable.filter((each) => standards.everyday.has(each));
    if (kanji.length === 1 && usable.length > 0)
      japanese.set(kanji, everyday.length > 0 ? everyday : usable.slice(0, 1));
  }
  return { japanese, toNew, toTraditional, toSimplified };
}

/** `text` with each kanji for which `findForm` has a form replaced by it. */
export function convert(text: string, findForm: (kanji: string) => string | undefined): string {
  return [...text].map((kanji) => findForm(kanji) ?? kanji).join('');
}
