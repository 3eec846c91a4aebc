import type { SimilarOptions } from '../../core/settings.ts';
import { type Embed, type Model, makeEncoder, withLead } from './encoder.ts';
import { loadModel } from './transformers.ts';
import { withCache } from './vector-cache.ts';
import { addTo, type DenseVectors, normalise, type Tick, type Vectors } from './vectors.ts';
import { weighTerms } from './wording.ts';

/** The `similar` options, and the folders that they need. */
export interface SimilarSettings extends SimilarOptions {
  /** Where a model's folder starts from, and where its package is looked for. */
  root: string;
  cacheDir: string;
}

/** A way to turn articles into vectors. */
export interface Embedder {
  /** For reports. */
  name: string;
  /** The cosine from which two of `count` articles may well tell one story. Each embedder has a scale of its own. */
  chooseThreshold(count: number): number;
  /** Embeds texts that will be compared with each other. A vector may depend on the other texts. */
  embed(texts: readonly string[], tick?: Tick): Promise<Vectors>;
}

/** On large generated blogs, two in five pairs from 0.4 to 0.5 told one story, and one in five from 0.35 to 0.4. */
const WORDING_THRESHOLD = 0.4;

/**
 * On a small site, few articles are on neighbouring subjects by chance, so a lower score counts. But a handful of
 * articles can't show which words are common, and there unrelated ones reach it.
 */
const SMALL_SITE = { least: 10, most: 100, threshold: 0.3 };

/** Among models' answers to a set of questions, 19 in 20 pairs that score this much by word vectors share a question. */
const PRETRAINED_THRESHOLD = 0.8;

/** For cosines as they come, which most models keep high. */
const CUSTOM_THRESHOLD = 0.9;

/** We can't count a service's tokens. At three to a character, this is within the common limit of 8,192. */
const CUSTOM_PIECE_LENGTH = 2000;

/** Texts on unrelated subjects, in the manner of articles, which show what all of a model's vectors have in common. */
const JAPANESE = [
  '新しいバージョンが公開されました。今回の更新では設定の方法が変わり、いくつかの不具合も修正されています。',
  '政府は来年度の予算案を発表した。物価の上昇が続くなか、家計と中小企業への支援が主な課題となっている。',
  'この記事では、初めての方に向けて、データを保存して検索する仕組みと基本的な使い方を説明します。',
  '週末に家族と海沿いの町を訪れました。駅の近くの店で昼食をとり、午後は古い寺をゆっくり見て回りました。',
  '研究チームは実験の結果を分析し、従来の手法よりも精度が高いことを確認したと報告しています。',
  '江戸時代には各地で産業が発展し、人々の生活や文化に大きな影響を与えた。その背景には交通の整備がある。',
  '同社は企業向けの新サービスを開始した。料金は月額制で、今後は海外の市場にも展開する予定だという。',
  '健康を保つためには、毎日の食事と睡眠が重要です。無理のない運動を続けることも効果があります。',
];

const ENGLISH = [
  'A new version is out. This update changes how settings are written and fixes several bugs.',
  'The government announced its budget for next year, with support for households as prices keep rising.',
  'This article explains for beginners how data is stored and searched, and shows the basic usage.',
  'We visited a town by the sea at the weekend, had lunch near the station and walked around an old temple.',
  'The researchers analysed their results and report that the method is more accurate than earlier ones.',
  'Trade grew throughout the eighteenth century and changed the way people lived, helped by better roads.',
  'The company launched a service for businesses. It is billed monthly and will reach other markets later.',
  'Good meals and enough sleep are important for health, and so is regular, gentle exercise.',
];

/** The embedder that the settings ask for. The built-in one compares wording, not meaning. */
export async function chooseEmbedder({ embed, model, root, cacheDir }: SimilarSettings): Promise<Embedder> {
  if (embed) return makeCustomEmbedder(embed, cacheDir);
  if (model !== undefined) return makePretrainedEmbedder(await loadModel(model, root), cacheDir);
  return {
    name: 'wording',
    chooseThreshold: (count) =>
      count >= SMALL_SITE.least && count <= SMALL_SITE.most ? SMALL_SITE.threshold : WORDING_THRESHOLD,
    embed: async (texts, tick) => ({ sparse: weighTerms(texts, tick) }),
  };
}

/** A pretrained model. Its vectors are compared about their mean. */
async function makePretrainedEmbedder(model: Model, cacheDir: string): Promise<Embedder> {
  const encode = await withCache(withLead(makeEncoder(model)), cacheDir, model.name);
  return {
    name: model.name,
    chooseThreshold: () => PRETRAINED_THRESHOLD,
    embed: async (texts, tick) => ({ dense: centre(await encode(texts, tick), await encode(chooseBackground(texts))) }),
  };
}

/** The user's own function. Its vectors are compared as they are, so a score is a cosine that the user can check. */
async function makeCustomEmbedder(embed: Embed, cacheDir: string): Promise<Embedder> {
  const name = 'similar.embed';
  const model = { name, embed, fits: (text: string) => text.length <= CUSTOM_PIECE_LENGTH };
  const encode = await withCache(makeEncoder(model), cacheDir, String(embed));
  return {
    name,
    chooseThreshold: () => CUSTOM_THRESHOLD,
    embed: async (texts, tick) => ({ dense: await encode(texts, tick) }),
  };
}

/**
 * Texts to count in the mean beside `texts`, in their language if we have it. The mean of only two articles lies
 * between them, and leaves them opposite however alike they are. Among hundreds, these make no difference.
 */
function chooseBackground(texts: readonly string[]): string[] {
  const japanese = texts.filter((text) => /\p{Script=Hiragana}/u.test(text));
  return japanese.length * 2 >= texts.length ? JAPANESE : ENGLISH;
}

/**
 * Subtracts the mean of `vectors` and `background` from each of `vectors`. A model's vectors all lean one way, so that
 * any two have a high cosine; what is left is what sets an article apart.
 */
export function centre(vectors: DenseVectors, background: DenseVectors): DenseVectors {
  const all = [...vectors, ...background];
  const mean = new Float32Array(all[0]?.length ?? 0);
  for (const vector of all) addTo(mean, vector, 1 / all.length);
  return vectors.map((vector) => {
    const centred = vector.slice();
    // Two texts that the model made nothing of are not thereby alike.
    if (vector.some((value) => value !== 0)) addTo(centred, mean, -1);
    return normalise(centred);
  });
}
