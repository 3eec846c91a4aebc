import { readdirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { astroConfig, DIRTY, post, site, startDev } from '../support/site.ts';
import { expectTexts, PATIENCE, photograph, textsOf, withChromium } from './chromium.ts';
import { HOSTILE_LINE, HOSTILE_NAME, HOSTILE_POST } from './hostile.ts';

const openTab = withChromium();

/** Astro's own components don't compile from a linked package, so this does by hand what `<ClientRouter />` does. */
const HOME = `---
import { getCollection } from 'astro:content';
const posts = await getCollection('blog');
---
<html lang="ja">
  <head><meta charset="utf-8"><title>Home</title><meta name="astro-view-transitions-enabled" content="true"></head>
  <body><h1>{posts.length} posts</h1><p id="path">{Astro.url.pathname}</p><button id="other">Other</button></body>
</html>
<script>
  import { navigate } from 'astro:transitions/client';
  document.querySelector('#other').onclick = () => navigate('/other');
</script>`;

const PAGES = { 'src/pages/index.astro': HOME, 'src/pages/other.astro': HOME };

const VITE = {
  // A test site's packages lie outside its root, where Vite serves nothing unless told to.
  server: {
    fs: { allow: [process.env.SITES_DIR, path.dirname(realpathSync(`${process.env.SITES_DIR}/node_modules/astro`))] },
  },
  // A dependency found late reloads the page in mid-test, and on Astro 6 the whole toolbar then fails to load.
  optimizeDeps: { noDiscovery: true },
};
const CONFIG = astroConfig({ rest: `vite: ${JSON.stringify(VITE)}` });

/** Serves a site and opens the app. Requests for the editor are recorded in `opened`, and never reach the server. */
async function openApp(files: Record<string, unknown>) {
  const served = site({ ...PAGES, 'astro.config.mjs': CONFIG, ...files });
  const { address } = await startDev(served);

  const { page, faults } = await openTab();
  const opened: (string | null)[] = [];
  await page.route('**/*', (route) => {
    const url = new URL(route.request().url());
    if (url.origin !== address) return route.abort();
    if (url.pathname !== '/__open-in-editor') return route.continue();
    opened.push(url.searchParams.get('file'));
    return route.fulfill();
  });
  await page.goto(address);

  const button = page.locator('button[data-app-id="astro-content-gate"]');
  const panel = page.locator('astro-dev-toolbar-app-canvas[data-app-id="astro-content-gate"] .panel');
  await panel.locator('.view').waitFor({ state: 'attached' });
  await button.dispatchEvent('click');
  await panel.waitFor();
  const expectBadge = (level: string | undefined): Promise<void> =>
    expect
      .poll(() => button.locator('[data-active]').evaluateAll(([badge]) => badge?.dataset.level), PATIENCE)
      .toBe(level);
  return { served, page, panel, button, faults, opened, expectBadge };
}

test('lists findings and unread folders, and opens the editor at a finding', async () => {
  const { served, page, panel, faults, opened, expectBadge } = await openApp({
    'src/content/blog/a.md': post(`${DIRTY}\n\n新しい機能の개발が始まりました。`),
    'src/content/blog/記事 & b.md': post(DIRTY),
    'content/blog/lost.md': post('明日は朝から雨が降るそうです。'),
  });

  await expectBadge('error');
  await expectTexts(panel.getByRole('status'), ['3 errors 1 warning']);
  await expectTexts(panel.locator('summary'), [
    'Read by no loader 1 file',
    'src/content/blog/a.md 2 errors',
    'src/content/blog/記事 & b.md 1 error',
  ]);
  await expectTexts(panel.locator('.unread'), [expect.stringMatching(/^content\/blog .*mean src\/content\/blog\?$/)]);
  await expectTexts(panel.locator('mark'), ['问题', '개발', '问题']);
  await photograph(page, 'toolbar-1200');
  await page.setViewportSize({ width: 360, height: 640 });
  await photograph(page, 'toolbar-360');

  await panel.getByRole('link').first().press('Enter');
  await panel.locator('.finding').last().click();
  await expect
    .poll(() => opened, PATIENCE)
    .toEqual(['a.md:5:3', '記事 & b.md:5:3'].map((place) => served.path(`src/content/blog/${place}`)));

  expect(faults).toEqual([]);
});

test('follows the toolbar’s placement, closes on Escape or a click outside, and outlives a client-side navigation', async () => {
  const { page, panel, button, faults } = await openApp({ 'src/content/blog/a.md': post(DIRTY) });

  await page.evaluate(() => localStorage.setItem('astro:dev-toolbar:settings', '{"placement":"bottom-left"}'));
  await page.reload();
  await panel.locator('mark').waitFor();
  expect((await panel.boundingBox())?.x).toBeLessThan(20);

  await page.keyboard.press('Escape');
  await panel.waitFor({ state: 'hidden' });
  await page.reload();
  await panel.locator('.view').waitFor({ state: 'attached' });
  expect(await panel.isVisible()).toBe(false);

  await button.dispatchEvent('click');
  await panel.waitFor();
  await page.locator('#other').click();
  await expectTexts(page.locator('#path'), ['/other']);
  expect(await panel.isVisible()).toBe(false);
  await button.dispatchEvent('click');
  await expectTexts(panel.locator('mark:visible'), ['问题']);
  expect(faults).toEqual([]);
});

test('follows saves from errors to warnings to clean, and shows why a check could not run', async () => {
  const { served, page, panel, expectBadge } = await openApp({
    'src/content/blog/a.md': post(DIRTY),
    'content/blog/lost.md': post('明日は朝から雨が降るそうです。'),
  });
  await expectBadge('error');

  served.write({ 'content-gate.config.json': { rulez: {} } });
  await expectTexts(panel.getByRole('alert'), [expect.stringMatching(/^The check could not run\..*rulez/)]);
  await expectTexts(panel.locator('mark'), ['问题']);
  await photograph(page, 'toolbar-problem');

  served.write({ 'content-gate.config.json': {}, 'src/content/blog/a.md': post() });
  await expectTexts(panel.getByRole('status'), ['1 warning']);
  await expectBadge('warning');

  served.write({ 'content-gate.config.json': { rules: { 'unread-file': 'error' } } });
  await expectTexts(panel.locator('summary .error'), ['1 file']);
  await expectBadge('error');

  served.remove('content/blog/lost.md');
  await expectTexts(panel.locator('.verdict:visible'), ['No findings']);
  await expectBadge(undefined);
  await photograph(page, 'toolbar-clean');
});

test('keeps its place when a save reloads the page', async () => {
  const names = Array.from({ length: 30 }, (_, index) => `src/content/blog/${index + 10}.md`);
  const { served, page, panel } = await openApp(Object.fromEntries(names.map((name) => [name, post(DIRTY)])));
  const group = (name: string) => panel.locator('details', { hasText: name });
  const link = group('26.md').getByRole('link');

  await group('11.md').locator('summary').click();
  await group('25.md').evaluate((element) => element.scrollIntoView());
  await link.focus();
  const before = await link.boundingBox();

  served.write({ 'src/content/blog/10.md': post(), 'src/content/blog/new.md': post() });
  await expectTexts(page.locator('body > h1'), ['31 posts']);
  await expectTexts(panel.getByRole('status'), ['29 errors']);
  await expect.poll(async () => (await link.boundingBox())?.y, PATIENCE).toBeCloseTo(before?.y ?? 0, -0.5);
  await expect.poll(() => link.evaluate((element) => element.matches(':focus')), PATIENCE).toBe(true);
  expect(await group('11.md').getAttribute('open')).toBe(null);
});

test('keeps hostile names and articles as text, and says how many findings it leaves out', async () => {
  const file = `src/content/blog/${HOSTILE_NAME}`;
  const { served, panel, faults, opened } = await openApp({
    [file]: HOSTILE_POST,
    'src/content/blog/many.md': post(`${DIRTY}\n\n`.repeat(400)),
  });

  expect(await textsOf(panel.locator('summary .path'))).toContain(file);
  expect(await textsOf(panel.locator('.excerpt'))).toContain(HOSTILE_LINE);
  expect(await panel.locator('img, script').count()).toBe(0);
  await expectTexts(panel.locator('.omitted'), [expect.stringMatching(/^And 10\d more\./)]);
  await panel.getByRole('link').first().click();
  await expect.poll(() => opened, PATIENCE).toEqual([expect.stringContaining(served.path(file))]);
  expect(faults).toEqual([]);
});

test('leaves nothing in a production build', async () => {
  const built = site({ ...PAGES, 'src/content/blog/a.md': post() });
  expect((await built.astro(['build'])).status).toBe(0);

  const files = readdirSync(built.path('dist'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => path.relative(built.root, path.join(parentPath, name)));
  expect(files).toContain(path.join('dist', 'index.html'));
  expect(files.filter((file) => /content.gate|open-in-editor/i.test(built.read(file)))).toEqual([]);
});
