import type { AstroIntegration, AstroIntegrationLogger } from 'astro';
import { Gate } from '../gate/gate.ts';
import type { Options } from '../gate/options.ts';
import { failsOnLoad, reviewSite } from '../gate/review.ts';
import { Attachment, type Listener } from './attachment.ts';
import { DevWatch } from './dev.ts';
import { astroError, explained } from './error.ts';
import { INSPECTOR, INTEGRATION } from './names.ts';
import { attachingPlugins, tracingPlugin } from './plugin.ts';
import { type Project, projectOf } from './project.ts';
import { shared } from './shared.ts';
import { TOOLBAR_APP } from './toolbar/protocol.ts';
import { deliver } from './verdict.ts';

export type { Finding } from '../gate/finding.ts';
export type { Options } from '../gate/options.ts';

/**
 * Rejects entries that have other languages mixed into their Japanese, and reports content that nothing reads and
 * articles that repeat. `options` are laid over those in `content-gate.config.json`.
 */
export default function contentGate(options?: Options): AstroIntegration {
  /** Absent where there is nothing to do: in a preview, or under a command, which has an integration of its own. */
  let command: 'build' | 'sync' | 'dev' | undefined;
  let restarted = false;
  let project: Project;
  let gate: Gate;
  let attachment: Attachment;
  let dev: DevWatch | undefined;
  const traced = new Set<string>();

  function buildListener(logger: AstroIntegrationLogger): Listener {
    const onLoaded = async (): Promise<void> => {
      const site = await attachment.site();
      // A build that goes on gets its report at the end, when its imports are known.
      if (command === 'build' && !failsOnLoad(gate, site)) return;
      deliver((await reviewSite(gate, site)).report, gate, project.root, logger);
    };
    return { mode: 'build', onLoaded: () => explained(onLoaded) };
  }

  return {
    name: INTEGRATION,
    hooks: {
      'content-gate:options': () => options,

      'astro:config:setup': ({ config, command: running, isRestart, updateConfig, addDevToolbarApp }) => {
        const names = config.integrations.map(({ name }) => name);
        if (names.indexOf(INTEGRATION) !== names.lastIndexOf(INTEGRATION)) {
          throw astroError('contentGate() is in the integrations twice.', 'Keep one, and give it all the options.');
        }
        command = running === 'preview' || names.includes(INSPECTOR) ? undefined : running;
        if (!command) return;
        restarted = isRestart;
        traced.clear();
        updateConfig({ vite: { plugins: [...attachingPlugins(() => project), tracingPlugin(() => project, traced)] } });
        if (command === 'dev')
          addDevToolbarApp({ ...TOOLBAR_APP, entrypoint: new URL('./toolbar.js', import.meta.url) });
      },

      'astro:config:done': async ({ config, logger }) => {
        if (!command) return;
        project = projectOf(config);
        gate = await explained(() => new Gate(project.root, options));
        dev = command === 'dev' ? new DevWatch(gate, options, () => attachment, logger) : undefined;
        const listener = dev ?? buildListener(logger);
        // A restarted dev server may keep its loaders, which report to the attachment that wrapped them.
        attachment =
          restarted && shared.attachment
            ? Object.assign(shared.attachment, { project, listener })
            : new Attachment(project, listener);
        Object.assign(shared, { attachment, inline: { root: project.root, options } });
        if (!project.configFile) await attachment.attach({});
      },

      'astro:server:setup': ({ server, toolbar }) => dev?.serve(server.watcher, toolbar),

      'astro:server:done': () => dev?.stop(),

      'astro:build:start': () => {
        if (attachment.complete) return;
        throw astroError(
          `The gate could not attach to the collections in ${project.configFile}, so they were not checked.`,
          'Fix any error shown above, and make sure that the file exports `collections`.',
        );
      },

      'astro:build:done': ({ logger }) =>
        explained(async () => {
          const { report } = await reviewSite(gate, await attachment.site(), { traced: [...traced] });
          deliver(report, gate, project.root, logger);
        }),
    },
  };
}
