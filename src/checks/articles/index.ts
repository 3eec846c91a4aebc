export { type Article, listArticles, toProblems } from './article.ts';
export { findEditionFolders } from './edition-folders.ts';
export { type Metadata, oldestFirst, readMetadata } from './metadata.ts';
