import type { DevToolbarApp } from 'astro';
import { recallBookmark, returnTo, saveBookmark, takeBookmark } from './bookmark.ts';
import { openLinksInEditor } from './editor.ts';
import { type AppEvents, mountFrame } from './frame.ts';
import { panelMarkup, WAITING } from './panel.ts';
import { REQUEST_EVENT, STATE_EVENT, type ToolbarState } from './protocol.ts';

/** The app in Astro's dev toolbar: a badge, and a panel of what the dev server has found. */
export default {
  init(canvas, app, server) {
    const panel = mountFrame(canvas, app);
    let bookmark = recallBookmark();
    let state: ToolbarState | undefined;

    function render(): void {
      panel.innerHTML = (state ? panelMarkup(state, bookmark.folded) : WAITING).source;
      if (state && bookmark.open) returnTo(bookmark, panel);
    }

    /** A panel that is closed or still waiting has no place of its own, and keeps the last one. */
    function remember(): void {
      if (!state || !bookmark.open) return;
      bookmark = takeBookmark(panel);
      saveBookmark(bookmark);
    }

    server.on<ToolbarState>(STATE_EVENT, (latest) => {
      remember();
      state = latest;
      app.toggleNotification(notificationOf(latest));
      render();
    });
    app.onToggled(({ state: open }) => {
      bookmark = { ...bookmark, open };
      saveBookmark(bookmark);
      render();
    });
    // By the time that the panel is known to be closing, it has no layout left to measure.
    for (const type of ['scroll', 'toggle', 'focusin']) panel.addEventListener(type, remember, true);
    addEventListener('pagehide', remember);
    document.addEventListener('astro:after-swap', render);
    openLinksInEditor(panel);

    render();
    if (bookmark.open) app.toggleState({ state: true });
    server.send(REQUEST_EVENT, {});
  },
} satisfies DevToolbarApp;

function notificationOf({ errors, warnings, problem }: ToolbarState): Parameters<AppEvents['toggleNotification']>[0] {
  if (errors > 0 || problem) return { state: true, level: 'error' };
  return warnings > 0 ? { state: true, level: 'warning' } : { state: false };
}
