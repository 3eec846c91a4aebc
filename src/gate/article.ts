import type { Document } from '../document/types.ts';

/** A text that is compared with others. It is read on demand, so that a large site never sits in memory at once. */
export interface Article {
  /** As in a finding. */
  file: string;
  /** Articles are compared within a collection; an unread file counts with its likely one. Absent outside a site. */
  collection?: string;
  /** No loader reads it. */
  unread?: boolean;
  read(): Document;
}
