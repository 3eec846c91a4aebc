export { type Article, keepDistinct, placeTitle } from './article.ts';
export { groupByEdition, listEditionFolders, stripLocale } from './editions.ts';
export {
  type Declarations,
  isTooShort,
  type Metadata,
  MIN_ARTICLE_LENGTH,
  MONTHS,
  type Outline,
  oldestFirst,
  readDeclarations,
  readMetadata,
} from './metadata.ts';
export { listArticles, type SiteArticle } from './site-articles.ts';
