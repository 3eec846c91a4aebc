import { bundleForBrowser } from '../../reporters/html/bundle.ts';

/** The panel's style sheet. */
export const STYLES = await bundleForBrowser(new URL('./panel.css', import.meta.url));
