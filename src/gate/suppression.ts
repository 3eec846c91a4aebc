import type { Exemption, Range } from '../document/types.ts';
import { findSigns } from '../language/signs.ts';
import type { Sign } from '../language/types.ts';
import type { Suppressed } from './report.ts';
import type { Rule } from './rules.ts';

/** The exemption that covers the start of a range, for this rule. */
export function exemptionAt(exemptions: Exemption[], { start }: Range, rule: Rule): Exemption | undefined {
  return exemptions.find((each) => each.start <= start && start < each.end && (each.rules?.includes(rule) ?? true));
}

/**
 * The signs in a text, less the allowed words. A sign may be longer than the allowed word in it, so the word is blanked
 * and the rest is judged again: allowing 字节跳动 doesn't excuse 字节跳动开发.
 */
export function signsBesides(allow: string[], text: string, suppressed: Suppressed): Sign[] {
  const signs = findSigns(text);
  if (signs.length === 0 || allow.length === 0) return signs;

  const isSign = coverageOf(signs, text.length);
  const blanked = text.replace(patternOf(allow), (word: string, start: number) =>
    isSign({ start, end: start + word.length }) ? '\uFFFC'.repeat(word.length) : word,
  );
  if (blanked === text) return signs;

  const isUntouched = ({ start, end }: Sign): boolean => blanked.slice(start, end) === text.slice(start, end);
  const touched = signs.filter((sign) => !isUntouched(sign));
  const remains = findSigns(blanked).filter(coverageOf(touched, text.length));
  const hasRemains = coverageOf(remains, text.length);
  suppressed.allow += touched.filter((sign) => sign.evidence !== 'faint' && !hasRemains(sign)).length;
  return [...signs.filter(isUntouched), ...remains].sort((a, b) => a.start - b.start);
}

/** Tells whether a range overlaps any of `ranges`. */
function coverageOf(ranges: Range[], length: number): (range: Range) => boolean {
  const covered = new Uint8Array(length);
  for (const { start, end } of ranges) covered.fill(1, start, end);
  return ({ start, end }) => covered.subarray(start, end).includes(1);
}

/** In scripts that put spaces between words, an allowed word doesn't match inside a longer one. */
const SPACED_LETTER = /[A-Za-z\u00C0-\u024F\u0370-\u052F]/;

const patterns = new WeakMap<string[], RegExp>();

function patternOf(allow: string[]): RegExp {
  let pattern = patterns.get(allow);
  if (!pattern) {
    const spellings = new Set(allow.flatMap((word) => [word, word.normalize('NFC'), word.normalize('NFD')]));
    const alternatives = [...spellings]
      .sort((a, b) => b.length - a.length)
      .map((word) => {
        const before = SPACED_LETTER.test(word.charAt(0)) ? `(?<!${SPACED_LETTER.source})` : '';
        const after = SPACED_LETTER.test(word.slice(-1)) ? `(?!${SPACED_LETTER.source})` : '';
        return before + word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&') + after;
      });
    pattern = new RegExp(alternatives.join('|'), 'gi');
    patterns.set(allow, pattern);
  }
  return pattern;
}
