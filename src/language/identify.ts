import type { Language } from './types.ts';

/** What a whole body or field is written in. */
export function identify(text: string): Language {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const [kana, kanji, hangul] = [count(/[ぁ-ヺ]/g), count(/[一-鿿]/g), count(/[가-힣]/g)];
  const [latin, cyrillic] = [count(/[A-Za-z]+/g), count(/[Ѐ-ӿ]+/g)];
  if (kana * 10 > kanji + hangul + latin + cyrillic) return { kind: 'japanese', name: 'Japanese' };
  if (hangul * 5 > latin + kanji) return { kind: 'other', name: 'Korean' };
  if (cyrillic * 5 > latin + kanji) return { kind: 'other', name: 'Cyrillic' };
  if (kanji * 5 > latin)
    return kanji < 12 ? { kind: 'japanese', name: 'Japanese' } : { kind: 'other', name: 'Chinese' };
  return latin > 0 ? { kind: 'latin', name: 'English' } : { kind: 'none', name: 'None' };
}
