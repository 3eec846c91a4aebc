import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { inspectSite } from '../../astro/inspect.ts';
import { loadGitIgnores, OUTSIDE, takeInventory, unreadFile } from '../../checks/unread/index.ts';
import { WHOLE_FILE } from '../../core/finding.ts';
import type { Collection } from '../../core/site.ts';
import { splitByBaseline } from '../../pipeline/baseline.ts';
import { CONFIG_FILE, readConfig } from '../../pipeline/config.ts';
import { writeWhole } from '../../platform/write.ts';
import { type Destination, formatInstructions } from '../../reporters/instructions.ts';
import { counted } from '../../reporters/text.ts';
import type { Command } from '../command.ts';
import { withBlock } from '../marked-block.ts';
import { printJson, printLines } from '../output.ts';

const SCHEMA = './node_modules/astro-content-gate/dist/config.schema.json';

/** `init`: tell the writing agent the rules. */
export const command: Command = {
  arguments: '',
  description:
    'Writes where articles go, and the mandatory check, into AGENTS.md. It does the same in CLAUDE.md if there is one, and makes an unread file an error.',
  example: 'astro-content-gate init',
  flags: {},
  formats: ['text', 'json'],

  async run({ root, format }): Promise<0> {
    const { site, gate, inline } = await inspectSite(root);
    const { targetFolders, unreadFiles, layout } = takeInventory(site, gate.settingsFor);
    const gitIgnores = loadGitIgnores(site.root);
    const destinations = await Promise.all(
      site.collections
        .filter(({ name }) => layout.collections.some((each) => each.name === name))
        .map((each) => describeDestination(each, targetFolders.get(each.name), gitIgnores)),
    );
    const dead = unreadFiles.filter(({ reason }) => reason === OUTSIDE).map(({ directory }) => directory);
    const live = [...targetFolders.values()];
    const lines = formatInstructions(
      destinations,
      [...new Set(dead)].filter((folder) => !live.some((targetFolder) => `${targetFolder}/`.startsWith(`${folder}/`))),
    );

    // Everything is worked out before anything is written, so that a refusal leaves no job half done.
    const guides = ['AGENTS.md', ...['CLAUDE.md'].filter((name) => existsSync(path.join(site.root, name)))];
    const texts = new Map(guides.map((name) => [name, withBlock(path.join(site.root, name), lines)]));
    const strictConfig = withUnreadAsError(site.root);
    if (strictConfig) texts.set(CONFIG_FILE, strictConfig);
    for (const [name, text] of texts) writeWhole(path.join(site.root, name), text);

    const failing = splitByBaseline(
      gate.baseline ?? new Map(),
      unreadFiles.map(({ file }) => ({ rule: unreadFile.id, severity: 'error', file, message: '', ...WHOLE_FILE })),
    ).fresh.length;
    const accept = `astro-content-gate baseline${gate.baseline ? ' --accept-new' : ''}`;
    const inlineLevel = inline?.rules?.['unread-file'];
    const notes = [
      `Wrote the instructions in ${guides.join(' and ')}.`,
      `${strictConfig ? 'Set' : 'Left'} unread-file ${strictConfig ? 'to' : 'at'} error in ${CONFIG_FILE}, so a misplaced post fails the build.`,
      ...(failing > 0
        ? [`${counted(failing, 'unread file')} would fail it now. To accept what is there, run \`${accept}\`.`]
        : []),
      ...((inlineLevel ?? 'error') !== 'error'
        ? ['The options in astro.config set unread-file lower, and they win. Remove it there.']
        : []),
      ...(inline ? [] : ['Builds are not gated yet: add contentGate() to the integrations in astro.config.']),
    ];
    if (format === 'json') printJson({ written: [...texts.keys()], collections: destinations, notes });
    else printLines(notes);
    return 0;
  },
};

async function describeDestination(
  collection: Collection,
  folder: string | undefined,
  gitIgnores: (file: string) => boolean,
): Promise<Destination> {
  const { name, sources, entries } = collection;
  const missing = (await collection.validate({})).filter((issue) => issue.missing);
  const file = sources.length === 0 ? entries[0]?.file : undefined;
  return {
    name,
    folder,
    patterns: sources.flatMap(({ patterns }) => patterns),
    file: file && !gitIgnores(file) ? file : undefined,
    required: [...new Set(missing.map((issue) => issue.path.join('.')))],
  };
}

/** The config file's new text, in its own indentation and order, unless it needs no change. */
function withUnreadAsError(root: string): string | undefined {
  if (readConfig(root).rules?.['unread-file'] === 'error') return undefined;
  const file = path.join(root, CONFIG_FILE);
  const text = existsSync(file) ? new TextDecoder().decode(readFileSync(file)) : JSON.stringify({ $schema: SCHEMA });
  const config = JSON.parse(text);
  config.rules = { ...config.rules, 'unread-file': 'error' };
  const written = `${JSON.stringify(config, null, /^[ \t]+(?=")/m.exec(text)?.[0] ?? 2)}\n`;
  return text.includes('\r\n') ? written.replaceAll('\n', '\r\n') : written;
}
