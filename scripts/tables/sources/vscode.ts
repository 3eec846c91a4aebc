import { readdirSync } from 'node:fs';
import { packageFile, readText } from './packages.ts';

/** The package that holds VS Code's messages in one language. */
export function languagePack(locale: string): string {
  return `@codingame/monaco-vscode-language-pack-${locale}`;
}

/**
 * The messages of VS Code and its extensions in one language, one to a line. Every language says the same things, so
 * a word that one of them uses and the Japanese never does is a word that Japanese has no use for in software.
 */
export function readMessages(locale: string): string {
  const folder = `${languagePack(locale)}/translations`;
  // The main list is JSON inside a module, but for the gaps where a message is untranslated.
  const main = readText(`${folder}/main.i18n.json.js`).replace(/^\tundefined/gm, 'null');
  const extensions = readdirSync(packageFile(`${folder}/extensions`))
    .sort()
    .map((name) => readText(`${folder}/extensions/${name}`));
  const files = [main.slice(main.indexOf('['), main.lastIndexOf(']') + 1), ...extensions];
  return [...new Set(files.flatMap((file) => strings(JSON.parse(file))))].join('\n');
}

function strings(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(strings) : [];
}
