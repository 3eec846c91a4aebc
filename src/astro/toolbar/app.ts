import type { DevToolbarApp } from 'astro';
import { findPart } from '../../reporters/html/browser/part.ts';
import { recallBookmark, returnTo, saveBookmark, takeBookmark } from './bookmark.ts';
import { openLinksInEditor } from './editor.ts';
import { type AppEvents, mountFrame } from './frame.ts';
import { panelMarkup, WAITING } from './panel.ts';
import { REQUEST_EVENT, STATE_EVENT, type ToolbarState } from './protocol.ts';

let state: ToolbarState | undefined;
let bookmark = recallBookmark();

/** The app in Astro's dev toolbar: a badge, and a panel of what the dev server has found. */
export default {
  init(canvas, app, server) {
    const panel = mountFrame(canvas, app);
    openLinksInEditor(panel);
    render(panel);

    server.on<ToolbarState>(STATE_EVENT, (latest) => {
      remember(panel);
      state = latest;
      app.toggleNotification(chooseNotification(latest));
      render(panel);
    });
    app.onToggled(({ state: open }) => {
      bookmark = { ...bookmark, open };
      saveBookmark(bookmark);
      render(panel);
    });
    window.addEventListener('pagehide', () => remember(panel));
    document.addEventListener('astro:before-swap', () => remember(panel));
    document.addEventListener('astro:after-swap', () => render(panel));

    if (bookmark.open) app.toggleState({ state: true });
    server.send(REQUEST_EVENT, {});
  },

  beforeTogglingOff(canvas) {
    remember(findPart(canvas, '.panel'));
    return true;
  },
} satisfies DevToolbarApp;

function render(panel: HTMLElement): void {
  panel.innerHTML = (state ? panelMarkup(state, bookmark.folded) : WAITING).source;
  if (state && bookmark.open) returnTo(bookmark, panel);
}

/** A panel that is closed or still waiting has no place of its own, and keeps the last one. */
function remember(panel: HTMLElement): void {
  if (!state || !bookmark.open) return;
  bookmark = takeBookmark(panel);
  saveBookmark(bookmark);
}

function chooseNotification({
  errors,
  warnings,
  problem,
}: ToolbarState): Parameters<AppEvents['toggleNotification']>[0] {
  if (errors > 0 || problem) return { state: true, level: 'error' };
  return warnings > 0 ? { state: true, level: 'warning' } : { state: false };
}
