import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { CLEAN, DIRTY, post, site } from '../support/site.ts';
import { expectTexts, photograph, textsOf, withChromium } from './chromium.ts';
import { HOSTILE_LINE, HOSTILE_NAME, HOSTILE_POST } from './hostile.ts';

type Site = ReturnType<typeof site>;

const openTab = withChromium();

const STORY =
  '市の図書館は来月から開館時間を延ばし、平日は夜九時まで本を借りられるようになります。自習室の席も増え、予約は窓口とウェブで受け付けます。';

/** A site whose writer has drifted into a folder that nothing reads. */
function driftedSite(): Site {
  const drifted = site();
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=Writer', '-c', 'user.email=writer@example.org', ...args], {
      cwd: drifted.root,
    });
  const commit = (month: string, files: Record<string, string>): void => {
    drifted.write(files);
    git('add', '.');
    git('commit', '--no-gpg-sign', '--message', month, '--date', `${month}-15T12:00:00`);
  };
  git('init', '--quiet');
  commit('2026-01', {
    'src/content/blog/library.md': post(`${STORY}初日には朗読会があります。`, 'title: 図書館が夜まで開く'),
    'src/content/blog/retold.md': post(`${STORY}初日には朗読会も開かれます。`, 'title: 図書館が夜も開く'),
    'src/content/blog/mixed.md': post(DIRTY),
  });
  commit('2026-03', {
    'content/blog/ready.md': post('明日は朝から雨が降るそうです。'),
    'content/blog/mixed.md': post('新しい问题が見つかり、この개발を止めました。', 'author: 山田'),
  });
  return drifted;
}

/** Audits a site, and opens the page. */
async function openAudit(audited: Site, options?: BrowserContextOptions) {
  const { stderr } = await audited.cli(['audit', '--format', 'html', '--output', 'audit.html']);
  expect(stderr).toBe('');
  const { page, faults } = await openTab(options);
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  const address = pathToFileURL(audited.path('audit.html')).href;
  await page.goto(address);
  if (options?.javaScriptEnabled !== false) await expectTexts(page.locator('form fieldset:disabled'), []);
  return { page, faults, requests, address };
}

const marks = (page: Page) => page.locator('#findings mark');

test('shows the health of a site, from one file and with no network', async () => {
  const { page, faults, requests, address } = await openAudit(driftedSite());

  await expectTexts(page.locator('h1'), [expect.stringMatching(/^3 errors in 2 files, \d+ warnings\.$/)]);
  await expectTexts(page.locator('.notice'), [expect.stringContaining('stopped reaching the site: since 2026-03')]);
  await expectTexts(page.locator('#folders tbody tr'), [
    'src/content/blog read 3 1 33.3% 3 100.0% blog',
    'content/blog unread 2 1 50.0% 1 50.0% blog',
  ]);
  await expectTexts(page.locator('.months > div'), ['3 Jan 2026', 'Feb', '2 Mar']);
  await page.getByText('Show as a table').click();
  await expectTexts(page.locator('#history tbody tr'), ['2026-01 3 0', '2026-02 0 0', '2026-03 0 2']);
  await expectTexts(page.locator('#words tbody tr'), [
    'Simplified Chinese 2 40.0%',
    'Hangul 1 20.0%',
    '问题 問題 2 2',
    '개발 1 1',
  ]);
  await expectTexts(page.locator('.orphan'), [
    'safe to move content/blog/ready.md → src/content/blog/ready.md',
    'not ready content/blog/mixed.md 2 errors; missing title; same id as src/content/blog/mixed.md Show errors',
  ]);
  await expectTexts(page.locator('.member p'), ['図書館が夜まで開く', '図書館が夜も開く']);
  expect(await page.locator('.excerpt').first().getAttribute('lang')).toBe('ja');

  for (const colorScheme of ['light', 'dark'] as const) {
    for (const width of [1200, 360]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      await photograph(page, `audit-${colorScheme}-${width}`);
    }
  }
  expect(requests).toEqual([address]);
  expect(faults).toEqual([]);
});

test('filters findings by its controls, and by links from the rest of the page', async () => {
  const { page, faults } = await openAudit(driftedSite());
  const findings = page.locator('#findings');
  const files = findings.locator('h3');

  await findings.getByLabel('severity').selectOption('error');
  await expectTexts(marks(page), ['问题', '개발', '问题']);
  await findings.getByLabel('folder').selectOption('content/blog');
  await expectTexts(marks(page), ['问题', '개발']);
  await findings.getByLabel('rule').selectOption('foreign-script');
  await expectTexts(marks(page), ['개발']);
  await findings.getByRole('searchbox').fill('(.*');
  await expectTexts(findings.locator('.results'), ['Nothing matches. Change or clear the filters.']);
  await findings.getByRole('button', { name: 'Clear' }).click();
  await findings.getByRole('searchbox').fill('SRC/content/blog/mixed');
  await expectTexts(files, ['src/content/blog/mixed.md']);
  await findings.getByRole('searchbox').fill('问题を調べ');
  await expectTexts(files, ['src/content/blog/mixed.md']);

  // Both words are in one line, and a word's link leaves the other out.
  await page.getByRole('link', { name: '개발' }).press('Enter');
  await expectTexts(marks(page), ['개발']);
  await page.keyboard.press('Tab');
  expect(await page.locator(':focus').inputValue()).toBe('"개발"');
  await page.getByRole('link', { name: 'src/content/blog' }).click();
  await expectTexts(files, ['src/content/blog/mixed.md']);
  await page.getByRole('link', { name: 'Show errors' }).click();
  await expectTexts(files, ['content/blog/mixed.md']);

  await page.locator('#unread').getByLabel('status').selectOption('safe to move');
  await expectTexts(page.locator('.orphan > .path'), ['content/blog/ready.md']);
  expect(faults).toEqual([]);
});

test('shows 50,000 findings and 2,000 unread files a page at a time, by keyboard', async () => {
  const articles = Array.from({ length: 2000 }, (_, file) => {
    const lines = Array.from({ length: 24 }, (_, line) => `第${file * 24 + line}回も、${DIRTY}`);
    return [`content/blog/${String(file).padStart(4, '0')}.md`, post(lines.join('\n\n'))];
  });
  const large = site({
    'content-gate.config.json': { rules: { duplicate: 'off', 'reused-passage': 'off' } },
    'src/content/blog/a.md': post(),
    ...Object.fromEntries(articles),
  });
  const { page, faults } = await openAudit(large);
  const findings = page.locator('#findings');
  const range = findings.getByRole('status');

  expect(Buffer.byteLength(large.read('audit.html'))).toBeLessThan(2_000_000);
  await expectTexts(range, ['1–50 of 50,000 findings']);
  await expectTexts(page.locator('#unread').getByRole('status'), ['1–15 of 2,000 unread files']);
  expect(await page.locator('*').count()).toBeLessThan(2000);

  await findings.getByRole('button', { name: 'Next' }).press('Enter');
  await expectTexts(range, ['51–100 of 50,000 findings']);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expectTexts(range, ['1–50 of 50,000 findings']);
  await findings.getByRole('spinbutton').fill('99999');
  await page.keyboard.press('Enter');
  await expectTexts(range, ['49,951–50,000 of 50,000 findings']);
  expect(await findings.getByRole('button', { name: 'Next' }).isDisabled()).toBe(true);

  await findings.getByRole('searchbox').fill('第47999回');
  await expectTexts(findings.locator('.excerpt'), [`第47999回も、${DIRTY}`]);
  expect(faults).toEqual([]);
});

test.each([true, false])('keeps hostile names and articles as text (script: %s)', async (javaScriptEnabled) => {
  const hostile = site({ 'src/content/blog/a.md': post(), [`content/blog/${HOSTILE_NAME}`]: HOSTILE_POST });
  const { page, faults, requests, address } = await openAudit(hostile, { javaScriptEnabled });

  await expectTexts(page.locator('.orphan > .path'), [`content/blog/${HOSTILE_NAME}`]);
  if (javaScriptEnabled) await page.getByRole('link', { name: 'Show errors' }).click();
  expect(await textsOf(page.locator('.excerpt'))).toContain(HOSTILE_LINE);
  expect(await page.locator('main :is(img, script)').count()).toBe(0);
  expect(hostile.read('audit.html')).not.toContain('\u001B');
  expect(hostile.read('audit.html')).not.toContain('::error');
  expect(requests).toEqual([address]);
  expect(faults).toEqual([]);
});

test('says so when a site is clean, and why it has no chart', async () => {
  const { page, faults } = await openAudit(site({ 'src/content/blog/a.md': post(CLEAN) }));

  await expectTexts(page.locator('h1'), ['No errors.']);
  await expectTexts(page.locator('#history .lead'), [expect.stringContaining('There is no git history')]);
  await expectTexts(page.locator('#unread .lead'), ['Every content file is read.']);
  expect(await page.locator('form, figure').count()).toBe(0);
  await photograph(page, 'audit-clean');
  expect(faults).toEqual([]);
});
