import { readText } from './packages.ts';

/** One of OpenCC's conversion tables. */
export function readOpenCC(name: string): Map<string, string> {
  const module = readText(`opencc-js/dist/esm-lib/dict/${name}.js`);
  const pairs: string = JSON.parse(module.slice(module.indexOf('"'), module.lastIndexOf('"') + 1));
  return new Map(pairs.split('|').map((pair) => pair.split(' ', 2) as [string, string]));
}
