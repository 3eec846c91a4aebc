import { once } from '../platform/lazy.ts';
import { refuseDocument } from './blank.ts';
import { readBody } from './body.ts';
import { type Data, readData, readFrontMatter } from './data/data.ts';
import { explainDensity, explainExcess } from './limits.ts';
import { readHtmlPage } from './markup/html-page.ts';
import { excerpt, verbatim, withLineFeeds } from './prose.ts';
import type { Document, Format, Prose } from './types.ts';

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
  const getExemptions = once(() => [...(data?.exemptions ?? []), ...body.findExemptions()]);
  const getFaults = once(() => [...(data?.faults ?? []), ...body.findFaults()]);
  return {
    source,
    format,
    bodyStart: rest.locate({ start: 0, end: 0 }).start,
    data: data?.value ?? {},
    get fields() {
      return data?.getFields() ?? [];
    },
    get body() {
      return body.getProse();
    },
    get structure() {
      return body.getStructure();
    },
    get links() {
      return body.getLinks();
    },
    get exemptions() {
      return getExemptions();
    },
    get faults() {
      return getFaults();
    },
    readPassage({ start, end }) {
      // The passage may be indented as a whole, and in these two dialects indented text is text.
      const dialect = format === 'mdx' ? 'mdx' : 'markdoc';
      return readBody(withLineFeeds(excerpt(verbatim(source), start, end)), dialect).getProse();
    },
  };
}
