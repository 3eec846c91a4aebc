import { unreadableFile } from './unreadable-file.ts';

export { isIllegible } from './unreadable-file.ts';

/** The rules about how a source is written, whatever its language. */
export const MARKDOWN_RULES = [unreadableFile];
