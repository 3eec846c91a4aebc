import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { writeSite } from './site.ts';

/**
 * A post of 7 KB in the 23 KB of a theme: styles, a menu of editions, a sidebar that marks the current page, links to
 * the next posts, and the data that search engines read.
 */
const PAGE = `---
import { getCollection, render } from 'astro:content';
export async function getStaticPaths() {
  const posts = await getCollection('blog');
  return posts.map((post, index) => ({
    params: { id: post.id },
    props: { post, recent: posts.slice(0, 60), next: posts.slice(index + 1, index + 4) },
  }));
}
const { post, recent, next } = Astro.props;
const { title, description, tags } = post.data;
const { Content, headings } = await render(post);
const editions = { en: 'English', ja: '日本語', ko: '한국어', 'zh-cn': '简体中文', ru: 'Русский' };
const styles = Array.from({ length: 190 }, (_, size) => \`.space-\${size}{margin:\${size}px;padding:\${size}px 0;display:block}\`).join('');
---
<html lang="ja">
<head>
  <title>{title} | 技術の記録</title>
  <meta name="description" content={description} /><meta property="og:title" content={title} />
  <script type="application/ld+json" set:html={JSON.stringify({ headline: title, description })} />
  <style is:inline set:html={styles} />
</head>
<nav aria-label="言語を選ぶ">{Object.entries(editions).map(([tag, name]) => <a href={\`/\${tag}/\${post.id}/\`}>{name}</a>)}</nav>
<aside>{recent.map(({ id, data }) => <li class="sidebar-item"><a class="sidebar-link" href={\`/\${id}/\`} aria-current={id === post.id}>{data.title}</a></li>)}</aside>
<nav aria-label="目次">{headings.map(({ slug, text }) => <a href={\`#\${slug}\`}>{text}</a>)}</nav>
<main><h1>{title}</h1>{tags.map((tag) => <span>{tag}</span>)}<Content /></main>
<footer>{next.map(({ id, data }) => <a href={\`/\${id}/\`}>{data.title}</a>)}<p>お問い合わせはメールでお願いします。</p></footer>
</html>`;

/** Writes a gated blog of `count` pages of 30 KB. Unless it `checksPages`, its options leave them out. */
export function writeThemedSite(root: string, count: number, checksPages: boolean): void {
  writeSite(root, count, true);
  writeFileSync(path.join(root, 'src/pages/[id].astro'), PAGE);
  writeFileSync(path.join(root, 'content-gate.config.json'), JSON.stringify({ ignore: checksPages ? [] : ['dist'] }));
}
