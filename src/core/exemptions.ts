import type { Exemption } from '../document/types.ts';
import type { DocumentContext, Spot } from './rule.ts';

/** The ignore comments and `lang` attributes that cover the start of a spot, for one rule. */
export function listExemptions({ document, origin }: DocumentContext, rule: string, spot: Spot): Exemption[] {
  // A detached field isn't in the source, so nothing in the source can cover it.
  if (document.exemptions.length === 0 || (spot.part?.path && origin.detached)) return [];
  const { start } = spot.part?.prose.locate(spot) ?? spot;
  return document.exemptions.filter((exemption) => covers(exemption, start, rule));
}

/** Whether an exemption covers an offset of the source, for one rule. */
export function covers({ start, end, rules }: Exemption, offset: number, rule: string): boolean {
  return start <= offset && offset < end && (rules?.includes(rule) ?? true);
}
