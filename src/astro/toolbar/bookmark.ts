import { findPart } from '../../reporters/html/browser/part.ts';

/** Astro reloads the page when an article is saved, so the reader's place is kept where it outlives the page. */
const STORAGE_KEY = 'astro-content-gate:bookmark';

/** The reader's place in the panel. Groups and links are known by their `data-key`. */
export interface Bookmark {
  open: boolean;
  /** The groups that are folded shut. */
  folded: string[];
  /** The groups from the first in view onward, each with its distance from the top of the view. */
  landmarks: [key: string, offset: number][];
  focused?: string;
}

const START: Bookmark = { open: false, folded: [], landmarks: [] };

/** The place that this tab was last at. */
export function recallBookmark(): Bookmark {
  try {
    return { ...START, ...JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '{}') };
  } catch {
    return START;
  }
}

/** Keeps a place for the next load of the page. */
export function saveBookmark(bookmark: Bookmark): void {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(bookmark));
  } catch {
    // Where storage is blocked or full, the panel starts from the top after a reload.
  }
}

/** The place that an open panel is at. */
export function takeBookmark(panel: HTMLElement): Bookmark {
  const view = findPart(panel, '.view');
  const groups = [...view.querySelectorAll('details')];
  // A reader at the very top stays there, and so sees what is added above.
  const ahead = view.scrollTop > 0 ? groups.filter((each) => each.offsetTop + each.offsetHeight > view.scrollTop) : [];
  return {
    open: true,
    folded: groups.filter(({ open }) => !open).map(makeKey),
    landmarks: ahead.map((group) => [makeKey(group), group.offsetTop - view.scrollTop]),
    focused: (panel.getRootNode() as ShadowRoot).activeElement?.getAttribute('data-key') ?? undefined,
  };
}

/** Puts the first landmark that is still there back where it was, or at the top if those before it have been fixed. */
export function returnTo({ landmarks, focused }: Bookmark, panel: HTMLElement): void {
  const view = findPart(panel, '.view');
  const keyed = new Map([...view.querySelectorAll<HTMLElement>('[data-key]')].map((each) => [makeKey(each), each]));
  const [key = '', offset = 0] = landmarks.find(([each]) => keyed.has(each)) ?? [];
  view.scrollTop = (keyed.get(key)?.offsetTop ?? 0) - Math.min(0, offset);
  if (focused) keyed.get(focused)?.focus({ preventScroll: true });
}

function makeKey({ dataset }: HTMLElement): string {
  return dataset.key ?? '';
}
