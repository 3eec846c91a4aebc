import { lazy } from '../../platform/lazy.ts';
import type { Entities } from './references.ts';

const htmlparser = lazy<typeof import('htmlparser2')>('htmlparser2');

/** All of HTML's named references. */
export const htmlEntities: Entities = (reference) => {
  let text = '';
  new (htmlparser().Parser)({ ontext: (part) => (text += part) }).end(reference);
  // HTML reads `&notes;` as `¬es;`, and Markdown as itself.
  return text.length > 1 && text.endsWith(';') ? undefined : text;
};
