import type { DevToolbarApp } from 'astro';
import { findPart } from '../../reporters/html/markup.ts';
import { type Bookmark, readPosition, recallBookmark, restorePosition, saveBookmark } from './bookmark.ts';
import { type AppEvents, mountFrame } from './frame.ts';
import { EMPTY_PANEL, renderParts, UNREAD_KEY } from './panel.ts';
import {
  CHECKED_EVENT,
  FILES_AT_ONCE,
  REQUEST_EVENT,
  STATE_EVENT,
  type ToolbarRequest,
  type ToolbarState,
} from './protocol.ts';

let bookmark = recallBookmark();
let requestId: number | undefined;
/** Whether the panel shows the server's answer for this page. Until then it has no position of its own to remember. */
let isCurrent = false;
/** The markup in each part of the panel. A part that hasn't changed is left alone, and so keeps its selected text. */
const shown = new Map<string, string>();

/** The app in Astro's dev toolbar: a badge, and a panel of what the dev server has found. */
export default {
  init(canvas, app, server) {
    const panel = mountFrame(canvas, app);
    panel.innerHTML = EMPTY_PANEL.source;
    const view = findPart(panel, '.view');

    const request = (): void => {
      requestId = Math.random();
      const headings = [...document.querySelectorAll('h1')].map(({ textContent }) => textContent ?? '');
      const page = { path: location.pathname, headings };
      const { toggled, limit } = bookmark;
      server.send<ToolbarRequest>(REQUEST_EVENT, { id: requestId, page, toggled, limit });
    };
    const enterPage = (): void => {
      isCurrent = false;
      if (bookmark.path !== location.pathname) {
        update({ path: location.pathname, toggled: {}, landmarks: [], focus: [] });
      }
      request();
    };

    server.on(CHECKED_EVENT, request);
    server.on<ToolbarState>(STATE_EVENT, (state) => {
      if (state.requestId !== requestId) return;
      rememberPosition(view);
      app.toggleNotification(chooseNotification(state));
      render(panel, state);
      isCurrent = true;
      if (bookmark.isOpen) restorePosition(view, bookmark);
    });
    app.onToggled(({ state: isOpen }) => {
      update({ isOpen });
      if (isOpen) restorePosition(view, bookmark);
    });
    view.addEventListener('click', (event) => handleClick(event, request));
    window.addEventListener('pagehide', () => rememberPosition(view));
    document.addEventListener('astro:before-swap', () => rememberPosition(view));
    document.addEventListener('astro:after-swap', enterPage);

    if (bookmark.isOpen) app.toggleState({ state: true });
    enterPage();
  },

  beforeTogglingOff(canvas) {
    rememberPosition(findPart(canvas, '.view'));
    return true;
  },
} satisfies DevToolbarApp;

function render(panel: HTMLElement, state: ToolbarState): void {
  // With no findings in files, unread files are all that there is to see.
  const isUnreadOpen = bookmark.toggled[UNREAD_KEY] ?? state.files.length === 0;
  for (const [selector, { source }] of Object.entries(renderParts(state, isUnreadOpen))) {
    if (shown.get(selector) !== source) findPart(panel, selector).innerHTML = source;
    shown.set(selector, source);
  }
  // How many findings there are decides how a group starts. It must not fold or unfold later, when that number changes.
  for (const group of panel.querySelectorAll('details')) rememberGroup(group, group.open);
}

function handleClick(event: MouseEvent, request: () => void): void {
  const control = (event.target as Element).closest('a, button, summary');
  if (control instanceof HTMLAnchorElement) {
    // The editor's address answers with nothing, so it is asked for without leaving the page.
    event.preventDefault();
    fetch(control.href);
  } else if (control instanceof HTMLButtonElement) {
    update({ limit: bookmark.limit + FILES_AT_ONCE });
    request();
  } else if (control) {
    const group = control.parentElement as HTMLDetailsElement;
    rememberGroup(group, !group.open);
    request();
  }
}

function update(change: Partial<Bookmark>): void {
  bookmark = { ...bookmark, ...change };
  saveBookmark(bookmark);
}

function rememberGroup({ dataset }: HTMLDetailsElement, isOpen: boolean): void {
  const key = decodeURIComponent(dataset.key ?? '');
  if (bookmark.toggled[key] !== isOpen) update({ toggled: { ...bookmark.toggled, [key]: isOpen } });
}

function rememberPosition(view: HTMLElement): void {
  if (isCurrent && bookmark.isOpen) update(readPosition(view));
}

function chooseNotification(state: ToolbarState): Parameters<AppEvents['toggleNotification']>[0] {
  if (state.errors > 0 || state.problem) return { state: true, level: 'error' };
  return state.warnings > 0 ? { state: true, level: 'warning' } : { state: false };
}
