import { LANGUAGE_RULES } from '../checks/language/index.ts';
import { MARKDOWN_RULES } from '../checks/markdown/index.ts';

/**
 * The part of the registry that reads one document. It is a module of its own so that the refinement and `scan` don't
 * load the rules about sites, which need Node's file system and several libraries.
 */
export const DOCUMENT_RULES = [...MARKDOWN_RULES, ...LANGUAGE_RULES];
