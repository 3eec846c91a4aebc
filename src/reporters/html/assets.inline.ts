import { bundleForBrowser } from './bundle.ts';

/** The page's script. */
export const SCRIPT = await bundleForBrowser(new URL('./browser.ts', import.meta.url));

/** The page's style sheet. */
export const STYLES = await bundleForBrowser(new URL('./styles/page.css', import.meta.url));
