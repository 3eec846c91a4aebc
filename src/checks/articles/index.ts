export { type Article, keepDistinct, listArticles } from './article.ts';
export { groupByEdition, listEditionFolders, stripLocale } from './editions.ts';
export { isDraft, type Metadata, oldestFirst, readMetadata } from './metadata.ts';
