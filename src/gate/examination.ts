import { valueAt } from '../document/fields.ts';
import type { Document, Exemption, Range } from '../document/types.ts';
import type { Sign } from '../language/types.ts';
import type { Finding } from './finding.ts';
import type { Passage } from './passages.ts';
import { type Place, placesIn, textsIn } from './place.ts';
import { noneSuppressed } from './report.ts';
import type { Rule } from './rules.ts';
import { exemptionAt, signsBesides } from './suppression.ts';

/** What is known about a document from outside it. */
export interface Origin {
  file: string;
  /** The site's default locale. */
  locale?: string;
  /** Its fields come from a loader or a schema, so they aren't in its source and may hold a schema's defaults. */
  detached?: boolean;
  /** Its findings are only going to be counted, so they need their text and no position. */
  counted?: boolean;
}

/** A sign, with the passage that its offsets refer to. */
export type PassageSign = Sign & { passage: Passage };

/** What a finding says, wherever it is. */
type Verdict = Pick<Finding, 'rule' | 'severity' | 'message' | 'suggestion' | 'script'>;

/** One document under the language rules: what its author has said is meant, and where its passages lie. */
export class Examination {
  readonly origin: Origin;
  readonly suppressed = noneSuppressed();
  #document: Document;
  #allow: string[];
  #placeInSource: (range: Range) => Place;

  constructor(document: Document, origin: Origin, allow: string[]) {
    this.origin = origin;
    this.#document = document;
    this.#allow = allow;
    this.#placeInSource = (origin.counted ? textsIn : placesIn)(document.source);
  }

  /** The signs that are not meant. Those that are get counted. */
  signsIn(passages: Passage[]): PassageSign[] {
    const signs: PassageSign[] = [];
    // A YAML alias puts one string under several paths.
    const seen = new Set<number>();
    for (const passage of passages) {
      for (const sign of signsBesides(this.#allow, passage.prose.text, this.suppressed)) {
        const start = passage.path && !this.origin.detached ? passage.prose.locate(sign).start : undefined;
        if (start !== undefined && seen.has(start)) continue;
        if (start !== undefined) seen.add(start);
        const by = this.#exemptionOf(passage, sign, sign.rule);
        if (!by) signs.push(Object.assign(sign, { passage }));
        // A faint sign is usually no finding at all, so nothing was suppressed.
        else if (sign.evidence !== 'faint') this.suppressed[by]++;
      }
    }
    return signs;
  }

  /** Whether a comment or a `lang` attribute covers a range of a passage. If so, that is counted. */
  excuses(passage: Passage, range: Range, rule: Rule): boolean {
    const by = this.#exemptionOf(passage, range, rule);
    if (by) this.suppressed[by]++;
    return by !== undefined;
  }

  #exemptionOf({ prose, path }: Passage, range: Range, rule: Rule): Exemption['by'] | undefined {
    const { exemptions } = this.#document;
    if (exemptions.length === 0 || (path && this.origin.detached)) return undefined;
    return exemptionAt(exemptions, prose.locate(range), rule)?.by;
  }

  /** A finding at a range of the source. */
  findingAt(range: Range, verdict: Verdict): Finding {
    return this.#finding(this.#placeInSource(range), verdict);
  }

  /** A finding at a range of a passage. A field that isn't in the source gives a position within its own value. */
  findingIn({ prose, path }: Passage, range: Range, verdict: Verdict): Finding {
    if (!path || !this.origin.detached) return this.findingAt(prose.locate(range), verdict);
    const value = valueAt(this.#document.data, path);
    const place = typeof value === 'string' ? placesIn(value)(prose.locate(range)) : placesIn(prose.text)(range);
    return { ...this.#finding(place, verdict), field: path.join('.') };
  }

  /** Written out, because spreading is several times slower and a dirty site has a hundred thousand of these. */
  #finding({ line, column, endLine, endColumn, text, context }: Place, verdict: Verdict): Finding {
    const { rule, severity, message, suggestion, script } = verdict;
    const { file } = this.origin;
    return { rule, severity, file, line, column, endLine, endColumn, text, message, suggestion, script, context };
  }
}
