import { readdirSync } from 'node:fs';
import { packageFile, readText } from './packages.ts';

/** Packages that are documented in Chinese, with the folder that holds the text: a cloud's API, a front end's, and a shell's. */
const FOLDERS = {
  'tencentcloud-sdk-nodejs': 'tencentcloud/services',
  'miniprogram-api-typings': 'types',
  'linux-command': 'command',
};

/** The names of those packages. */
export const MANUAL_PACKAGES = Object.keys(FOLDERS);

/** The text of each package's Markdown and type declarations, whose comments are its reference manual. */
export function readManuals(): string[] {
  return Object.entries(FOLDERS).map(([name, folder]) =>
    readdirSync(packageFile(`${name}/${folder}`), { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.(md|d\.ts)$/.test(file))
      .sort()
      .map((file) => readText(`${name}/${folder}/${file}`))
      .join('\n'),
  );
}
