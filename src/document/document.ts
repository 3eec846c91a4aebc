import { readBody } from './body.ts';
import { readData } from './data/data.ts';
import { readFrontMatter } from './data/front-matter.ts';
import { MAX_SOURCE_LENGTH, TOO_LONG } from './limits.ts';
import { excerpt, verbatim, withLineFeeds } from './prose.ts';
import type { Document, Format } from './types.ts';

/** Takes a source apart. Bad input gives `faults`, never an exception. */
export function readDocument(input: string, format: Format): Document {
  const source = input.startsWith('\uFEFF') ? input.slice(1) : input;
  if (source.length > MAX_SOURCE_LENGTH) return refuseDocument(source, TOO_LONG);
  try {
    return read(source, format);
  } catch (error) {
    // The engine has limits of its own, such as the stack of a regular expression on a token of many megabytes.
    if (!(error instanceof RangeError)) throw error;
    return refuseDocument(source, `This is too large or too deeply nested to be read (${error.message}). Split it up.`);
  }
}

function read(source: string, format: Format): Document {
  const whole = withLineFeeds(source);
  if (format === 'html') return { source, data: {}, fields: [], ...readBody(whole, format) };
  if (format === 'yaml' || format === 'json' || format === 'toml') {
    const { data, ...rest } = readData(whole, format);
    return { source, data: data ?? {}, body: verbatim(''), ...rest };
  }
  const matter = readFrontMatter(whole);
  const { body, exemptions, faults } = readBody(excerpt(whole, matter.bodyStart), format);
  return {
    source,
    data: matter.data ?? {},
    fields: matter.fields,
    body,
    exemptions: matter.exemptions.concat(exemptions),
    faults: matter.faults.concat(faults),
  };
}

/** The document of a source that was not read at all, with the reason as its one fault. */
export function refuseDocument(source: string, message: string): Document {
  return { source, data: {}, fields: [], body: verbatim(''), exemptions: [], faults: [{ start: 0, end: 0, message }] };
}
