import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { isArticle } from '../../src/document/format.ts';
import { walk } from '../../src/platform/walk.ts';

const words = (text: string): string[] => text.trim().split(/\s+/);

const NOUNS = words(`
  開発者 企業 研究 市場 規制 資金 製品 利用者 性能 費用 契約 政府 報告 技術 安全性 品質 計画 電力 設備 顧客 競争 戦略 評価
  基盤 運用 導入 学習 推論 精度 速度 課題 方針 業界 投資 提携 収益 需要 供給 半導体 検索 翻訳 医療 教育 金融 物流 製造 広告
  モデル データ サービス クラウド エージェント ネットワーク プラットフォーム セキュリティ ライセンス スタートアップ ツール
  チーム ロボット アプリ ブラウザ サーバー プロジェクト コミュニティ OpenAI Google GPU API Linux Python Microsoft`);
const VERBS = words(
  '発表 検討 改善 公開 採用 拡大 分析 支援 強化 開始 提供 削減 確認 比較 統合 指摘 説明 維持 調整 検証',
);
const ENDINGS = words('した している する予定だ すると述べた できる してきた するという しなければならない しつつある');
const OPENINGS = words('一方で、 また、 しかし、 そのため、 今回、 具体的には、 さらに、 これまで');
const LEAKS = words(
  '开发者 问题 企业 训练 设计 结果 报道 时代 需求 芯片 差距 따르면 매우 중요한 особенно через 處理 的意义',
);

/** The site that this project began with: posts of 7 KB, with a leak in every other sentence where they have any. */
const POST_BYTES = 7000;
const LEAKS_PER_SENTENCE = 0.5;

/** What generated posts are like. */
export interface Recipe {
  count: number;
  /** The share of them that have other languages mixed in. */
  contaminated: number;
  /** Technical docs: inline code in most sentences, and a fence after most paragraphs. */
  code?: boolean;
  seed?: number;
}

/** Writes posts made of random sentences, so that no two share a passage. The same recipe gives the same posts. */
export function writePosts(folder: string, { count, contaminated, code = false, seed = 1 }: Recipe): void {
  let state = seed;
  const random = (): number => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const pick = (list: string[]): string => list[Math.floor(random() * list.length)] ?? '';
  const sometimes = (share: number, text: string): string => (random() < share ? text : '');

  function sentence(leaks: boolean): string {
    const object = leaks && random() < LEAKS_PER_SENTENCE ? pick(LEAKS) : pick(NOUNS);
    const figure = sometimes(0.3, `${Math.floor(random() * 900)}件の`);
    const inline = sometimes(code ? 0.7 : 0.02, ` \`option${Math.floor(random() * 99)}\` で`);
    return `${sometimes(0.3, pick(OPENINGS))}${pick(NOUNS)}の${pick(NOUNS)}は${inline}${figure}${pick(NOUNS)}と${object}を${pick(VERBS)}${pick(ENDINGS)}。`;
  }

  function section(leaks: boolean): string {
    const paragraph = (): string => sentence(leaks) + sentence(leaks) + sentence(leaks);
    const fence = `\`\`\`js\n// ${sentence(leaks)}\nconst result = await client.run({ retries: 3, items: [1, 2] });\nconsole.log(\`<b>\${result}</b>\`);\n\`\`\`\n\n`;
    const list = `- **${pick(NOUNS)}**: ${sentence(leaks)}\n- [${pick(NOUNS)}の資料](https://example.org/${state})\n\n`;
    return `## ${pick(NOUNS)}と${pick(NOUNS)}\n\n${paragraph()}\n\n${code ? fence : ''}${paragraph()}\n\n${code ? fence : sometimes(0.5, list)}`;
  }

  mkdirSync(folder, { recursive: true });
  for (let index = 0; index < count; index++) {
    const leaks = Math.floor((index + 1) * contaminated) > Math.floor(index * contaminated);
    let text = `---\ntitle: "${pick(NOUNS)}が${pick(NOUNS)}を${pick(VERBS)}"\ndescription: "${sentence(false)}"\npubDate: 2026-05-01\ntags: ["${pick(NOUNS)}", "${pick(NOUNS)}"]\n---\n\n`;
    while (Buffer.byteLength(text) < POST_BYTES - 300) text += section(leaks);
    writeFileSync(path.join(folder, `post-${seed}-${index}.md`), text);
  }
}

/** Fills a folder with `count` files, going round the articles under `source`. */
export function copyPosts(folder: string, source: string, count: number): void {
  const files = walk(source).filter(isArticle);
  mkdirSync(folder, { recursive: true });
  for (let index = 0; index < count; index++) {
    const file = files[index % files.length] ?? '';
    copyFileSync(path.join(source, file), path.join(folder, `${index}-${path.basename(file)}`));
  }
}
