import { once } from '../platform/lazy.ts';
import { makeDocument, refuseDocument } from './blank.ts';
import { readBody } from './body.ts';
import { type Data, readData, readFrontMatter } from './data/data.ts';
import { isDialect } from './format.ts';
import { explainDensity, explainExcess } from './limits.ts';
import { readHtmlPage } from './markup/html-page.ts';
import { excerpt, verbatim, withLineFeeds } from './prose.ts';
import type { Body, Document, Field, Format, Prose, Range } from './types.ts';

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
  const getBody = once((): Body => {
    const { body, structure, exemptions, faults } = readRest(rest, format);
    return {
      body,
      structure,
      exemptions: [...(data?.exemptions ?? []), ...exemptions],
      faults: [...(data?.faults ?? []), ...faults],
    };
  });
  return Object.assign(new LazyParts(data?.getFields ?? (() => []), getBody), {
    source,
    format,
    bodyStart: rest.locate({ start: 0, end: 0 }).start,
    data: data?.value ?? {},
    readPassage({ start, end }: Range) {
      // The passage may be indented as a whole, and in these two dialects indented text is text.
      const dialect = format === 'mdx' ? 'mdx' : 'markdoc';
      return readBody(withLineFeeds(excerpt(verbatim(source), start, end)), dialect).body;
    },
  });
}

/** Reads what follows the front matter. In a data file, nothing does. */
function readRest(rest: Prose, format: Format): Body {
  if (isDialect(format)) return readBody(rest, format);
  return format === 'html' ? readHtmlPage(rest) : makeDocument({ body: rest });
}

/**
 * The parts of a document that are worked out when they are first read. This is a class because V8 keeps an object
 * literal's getters, and so the whole parsed document, until a full collection: over 1 GB on a large site.
 */
class LazyParts {
  readonly getFields: () => Field[];
  readonly getBody: () => Body;

  constructor(getFields: () => Field[], getBody: () => Body) {
    this.getFields = getFields;
    this.getBody = getBody;
  }
  get fields(): Field[] {
    return this.getFields();
  }
  get body(): Body['body'] {
    return this.getBody().body;
  }
  get structure(): Body['structure'] {
    return this.getBody().structure;
  }
  get exemptions(): Body['exemptions'] {
    return this.getBody().exemptions;
  }
  get faults(): Body['faults'] {
    return this.getBody().faults;
  }
}
