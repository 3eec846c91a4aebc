/** What a rule does when it finds something. */
export type Level = 'error' | 'warning' | 'off';

/** Every rule, with its default level. */
export const DEFAULT_LEVELS = {
  'foreign-script': 'error',
  'foreign-kanji': 'error',
  'chinese-word': 'error',
  'foreign-word': 'error',
  'wrong-language': 'error',
  'broken-text': 'error',
  'unreadable-file': 'error',
  'invalid-entry': 'error',
  'shadowed-entry': 'error',
  'unread-file': 'warning',
  'empty-collection': 'warning',
  duplicate: 'warning',
  'reused-passage': 'warning',
  similar: 'off',
} as const satisfies Record<string, Level>;

/** A rule's id. */
export type Rule = keyof typeof DEFAULT_LEVELS;
