import type { DevToolbarApp } from 'astro';
import { STYLES } from './styles.inline.ts';

/** An app's link to the toolbar. */
export type AppEvents = Parameters<NonNullable<DevToolbarApp['init']>>[1];

/** Puts a window on the canvas that behaves as those of Astro's own apps do, and returns the empty panel inside it. */
export function mountFrame(canvas: ShadowRoot, app: AppEvents): HTMLElement {
  const style = Object.assign(document.createElement('style'), { textContent: STYLES });
  const panel = Object.assign(document.createElement('div'), { className: 'panel', lang: 'en', dir: 'ltr' });
  const frame = document.createElement('astro-dev-toolbar-window');
  frame.append(panel);
  canvas.append(style, frame);
  // Astro 5 and 6 empty the canvas on each client-side navigation.
  document.addEventListener('astro:after-swap', () => canvas.append(style, frame));

  // The toolbar reports a change of placement, but not the placement that it starts with.
  const toolbar = canvas.host.getRootNode() as ShadowRoot;
  const placement = toolbar.querySelector<HTMLElement>('[data-placement]')?.dataset.placement;
  if (placement) frame.setAttribute('placement', placement);
  app.onToolbarPlacementUpdated((update) => frame.setAttribute('placement', update.placement));

  const close = (): void => app.toggleState({ state: false });
  const isOpen = (): boolean => canvas.host.hasAttribute('data-active');
  document.addEventListener('click', (event) => {
    if (isOpen() && !event.composedPath().includes(toolbar)) close();
  });
  // The toolbar ignores Escape while it is tucked away, as it is when the panel reopens after a reload.
  document.addEventListener('keyup', ({ key }) => {
    if (isOpen() && key === 'Escape') close();
  });
  return panel;
}
