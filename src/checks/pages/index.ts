export { makeCheckedHtmlFinder } from './checked-html.ts';
export type { Shown } from './compare.ts';
export { PageFilter } from './filter.ts';
export { listPages, makeFallbackTest, makeLayoutTest, makePageReader, type Page } from './output.ts';
export { findPageLocale, isMeant, type PageOrigin, sortPage } from './passages.ts';
export { listSources } from './sources.ts';
export { makeTracer, type Trace } from './trace.ts';
