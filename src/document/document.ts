import { once } from '../platform/lazy.ts';
import { refuseDocument } from './blank.ts';
import { readBody } from './body.ts';
import { type Data, readData, readFrontMatter } from './data/data.ts';
import { explainDensity, explainExcess } from './limits.ts';
import { readHtmlPage } from './markup/html-page.ts';
import { excerpt, verbatim, withLineFeeds } from './prose.ts';
import type { Document, Format, Prose, Range } from './types.ts';

/**
 * Takes a source apart. Bad input gives `faults`, never an exception. Pass `isBodyOnly` for a body that has lost its
 * front matter already, where a `---` at the start is a rule.
 */
export function readDocument(input: string, format: Format, { isBodyOnly = false } = {}): Document {
  const source = input.startsWith('\uFEFF') ? input.slice(1) : input;
  const excess = explainExcess(source.length, format) ?? explainDensity(source, format);
  if (excess) return refuseDocument('', excess);
  const whole = withLineFeeds(verbatim(source));
  if (format === 'yaml' || format === 'json' || format === 'toml') {
    return assemble(source, format, readData(whole, format), excerpt(whole, whole.text.length));
  }
  const { matter, bodyStart = 0 } = format === 'html' || isBodyOnly ? {} : readFrontMatter(whole);
  return assemble(source, format, matter, excerpt(whole, bodyStart));
}

function assemble(source: string, format: Format, data: Data | undefined, rest: Prose): Document {
  const body = format === 'html' ? readHtmlPage(rest) : readBody(rest, format);
  const parts = new LazyParts({
    fields: () => data?.getFields() ?? [],
    body: body.getProse,
    structure: body.getStructure,
    inlines: body.getInlines,
    exemptions: once(() => [...(data?.exemptions ?? []), ...body.findExemptions()]),
    faults: once(() => [...(data?.faults ?? []), ...body.findFaults()]),
  });
  return Object.assign(parts, {
    source,
    format,
    bodyStart: rest.locate({ start: 0, end: 0 }).start,
    data: data?.value ?? {},
    readPassage({ start, end }: Range) {
      // The passage may be indented as a whole, and in these two dialects indented text is text.
      const dialect = format === 'mdx' ? 'mdx' : 'markdoc';
      return readBody(withLineFeeds(excerpt(verbatim(source), start, end)), dialect).getProse();
    },
  });
}

/**
 * The parts of a document that are worked out when they are first read. This is a class because V8 keeps an object
 * literal's getters, and so the whole parsed document, until a full collection: over 1 GB on a large site.
 */
class LazyParts {
  readonly getters: { [Part in Exclude<keyof LazyParts, 'getters'>]: () => Document[Part] };

  constructor(getters: LazyParts['getters']) {
    this.getters = getters;
  }
  get fields(): Document['fields'] {
    return this.getters.fields();
  }
  get body(): Document['body'] {
    return this.getters.body();
  }
  get structure(): Document['structure'] {
    return this.getters.structure();
  }
  get inlines(): Document['inlines'] {
    return this.getters.inlines();
  }
  get exemptions(): Document['exemptions'] {
    return this.getters.exemptions();
  }
  get faults(): Document['faults'] {
    return this.getters.faults();
  }
}
