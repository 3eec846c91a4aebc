/** Short posts for tests. Those with one stem tell one story in different sentences. */
export const STORIES = {
  release: {
    title: 'Kumo 4.2 リリース、画像の自動圧縮に対応',
    body: '静的サイト生成ツール Kumo のバージョン 4.2 が公開されました。画像の自動圧縮と差分ビルドが追加され、ビルド時間が半分になります。',
  },
  releaseAgain: {
    title: '画像を自動圧縮する Kumo 4.2 が登場',
    body: '差分ビルドでビルド時間は半分に。静的サイト生成の Kumo が 4.2 になり、画像は自動圧縮されるようになった。',
  },
  curry: {
    title: '夏野菜のカレーを作りました',
    body: '茄子とトマトを炒めてから、弱火で二十分ほど煮込みます。香辛料は最後に加えると、香りがよく残ります。',
  },
  hike: {
    title: '秋の高尾山を歩きました',
    body: '朝早くに登山口を出発して、紅葉を眺めながら山頂を目指します。晴れた日には、富士山がよく見えます。',
  },
  english: {
    title: 'Kumo 4.2 compresses images',
    body: 'Version 4.2 of the static site generator Kumo is out, with automatic image compression and incremental builds.',
  },
  englishAgain: {
    title: 'Images get smaller in Kumo 4.2',
    body: 'Incremental builds and automatic compression of images have come to Kumo, a static site generator.',
  },
  englishOther: {
    title: 'A walk in the hills',
    body: 'We set out with the sun and took the path that is on the left of the river, and it was one of the best days of the year.',
  },
};

/** A story as a Markdown file, with any more lines of front matter. */
export function markdownOf({ title, body }: { title: string; body: string }, ...more: string[]): string {
  return ['---', `title: ${JSON.stringify(title)}`, ...more, '---', '', body, ''].join('\n');
}
