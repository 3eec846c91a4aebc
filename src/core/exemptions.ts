import type { Exemption } from '../document/types.ts';
import type { DocumentContext, PartRange } from './rule.ts';

/** The ignore comments and `lang` attributes that cover the start of a range, for one rule. */
export function listExemptions({ document }: DocumentContext, rule: string, range: PartRange): Exemption[] {
  if (document.exemptions.length === 0) return [];
  const { start } = range.part?.prose.locate(range) ?? range;
  return document.exemptions.filter((exemption) => covers(exemption, start, rule));
}

/** Whether an exemption covers an offset of the source, for one rule. */
export function covers({ start, end, rules }: Exemption, offset: number, rule: string): boolean {
  return start <= offset && offset < end && (rules?.includes(rule) ?? true);
}
