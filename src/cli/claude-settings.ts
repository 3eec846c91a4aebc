import { existsSync } from 'node:fs';
import path from 'node:path';
import { GateError } from '../platform/errors.ts';
import { findUpward, relativePath } from '../platform/paths.ts';
import { type JsonFile, readJsonFile, setJsonValue } from './json-file.ts';

const BIN = 'node_modules/.bin/astro-content-gate';
/** The tools with which Claude Code writes a file. */
const WRITING_TOOLS = 'Write|Edit|MultiEdit';

/** Claude Code's project settings with our hook added. It gives no text if they have the hook already. */
export function addHook(root: string): { file: string; text?: string } {
  const project = findAgentProject(root);
  const settings = readJsonFile(path.join(project, '.claude/settings.json'));
  const groups = listHookGroups(settings);
  if (/astro-content-gate[^\s,]* hook\b/.test(JSON.stringify(groups))) return { file: settings.file };

  const group = { matcher: WRITING_TOOLS, hooks: [{ type: 'command', command: makeCommand(project, root) }] };
  return { file: settings.file, text: setJsonValue(settings.text, ['hooks', 'PostToolUse', groups.length], group) };
}

/** Where the site is one folder of a repository, the agent is usually started at the top, and has its settings there. */
function findAgentProject(root: string): string {
  const repository = findUpward(root, ['.git', '.claude']);
  const isAgents = repository && ['.git', '.claude'].every((name) => existsSync(path.join(repository, name)));
  return isAgents ? repository : root;
}

function listHookGroups({ file, value }: JsonFile): unknown[] {
  const { hooks = {} } = value;
  const isObject = typeof hooks === 'object' && hooks !== null && !Array.isArray(hooks);
  const groups: unknown = isObject ? (Reflect.get(hooks, 'PostToolUse') ?? []) : undefined;
  if (Array.isArray(groups)) return groups;
  throw new GateError(`The hooks in ${file} are not as Claude Code writes them.`, 'Mend them. Nothing was changed.');
}

/** The installed command is called by its path: `npx` takes several times as long as the check itself. */
function makeCommand(project: string, root: string): string {
  // Inside double quotes, a shell gives meaning to these four characters and no others.
  const quote = (target: string): string =>
    `"\${CLAUDE_PROJECT_DIR:-.}"/"${relativePath(project, target).replace(/["$`\\]/g, '\\$&')}"`;
  const installed = findUpward(root, [BIN]);
  const runner = process.versions.pnp ? 'yarn' : 'npx --no-install';
  const program = installed
    ? `${quote(path.join(installed, path.dirname(BIN)))}/astro-content-gate`
    : `${runner} astro-content-gate`;
  return `${program} hook${root === project ? '' : ` --root ${quote(root)}`}`;
}
