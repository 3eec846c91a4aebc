import { FILES_AT_ONCE, type ToolbarRequest } from './protocol.ts';

/** Astro reloads the page when an article is saved, so the reader's place is kept where it outlives the page. */
const STORAGE_KEY = 'astro-content-gate:bookmark';

/** Where in the panel's view the reader is. Groups, findings, links and buttons are known by their `data-key`. */
export interface Position {
  /** What begins in the view or below it, each with its distance from the top of the view. */
  landmarks: [key: string, offset: number][];
  /** What has the keyboard's focus, and then what should get it if that is fixed and gone. */
  focus: string[];
}

/** How the reader left the panel. */
export interface Bookmark extends Position, Pick<ToolbarRequest, 'toggled' | 'limit'> {
  isOpen: boolean;
  /** The page that the position is for. Another page starts from the top, where its own findings are. */
  path?: string;
}

const START: Bookmark = { isOpen: false, toggled: {}, limit: FILES_AT_ONCE, landmarks: [], focus: [] };

/** How this tab's panel was left. */
export function recallBookmark(): Bookmark {
  try {
    return { ...START, ...JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '{}') };
  } catch {
    return START;
  }
}

/** Keeps a bookmark for the next load of the page. */
export function saveBookmark(bookmark: Bookmark): void {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(bookmark));
  } catch {
    // Where storage is blocked or full, the panel starts from the top after a reload.
  }
}

/** The position in a view that is showing. */
export function readPosition(view: HTMLElement): Position {
  // A group's heading sticks to the top of the view, so its place says nothing.
  const keyed = [...view.querySelectorAll<HTMLElement>('[data-key]:not(summary)')];
  // A reader at the very top stays there, and so sees what is added above.
  const ahead = view.scrollTop > 0 ? keyed.filter((each) => each.offsetTop >= view.scrollTop) : [];
  return {
    landmarks: ahead.map((each) => [readKey(each), each.offsetTop - view.scrollTop]),
    focus: listFocusKeys(view),
  };
}

/** The focused element, the heading of its group, the headings after that, and those before it, nearest first. */
function listFocusKeys(view: HTMLElement): string[] {
  const focused = (view.getRootNode() as ShadowRoot).activeElement as HTMLElement | null;
  if (!focused || !view.contains(focused)) return [];
  const headings = [...view.querySelectorAll('summary')];
  const own = headings.findIndex(({ parentElement }) => parentElement?.contains(focused));
  return [focused, ...headings.slice(own), ...headings.slice(0, own).reverse()].map(readKey);
}

/** Puts the first landmark that is still there back where it was, or at the top if all that was in view is fixed. */
export function restorePosition(view: HTMLElement, { landmarks, focus }: Position): void {
  const keyed = new Map([...view.querySelectorAll<HTMLElement>('[data-key]')].map((each) => [readKey(each), each]));
  const [key = '', offset = 0] = landmarks.find(([each]) => keyed.has(each)) ?? [];
  view.scrollTop = (keyed.get(key)?.offsetTop ?? 0) - (offset < view.clientHeight ? offset : 0);
  if (focus.length === 0) return;
  const focused = focus.map((each) => keyed.get(each)).find(Boolean) ?? view;
  focused.focus({ preventScroll: true });
}

function readKey({ dataset }: HTMLElement): string {
  return dataset.key ?? '';
}
