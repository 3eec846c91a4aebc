import type { Features } from 'satteri';
import { findLibrary, lazy, once } from '../../platform/lazy.ts';
import { MAX_PARSE_KILOBYTES, MAX_PARSE_MS } from '../limits.ts';

// Nothing can catch a crash of native code or interrupt it, so satteri gets a process of its own for risky texts. Callers
// are synchronous and Node talks to a process only asynchronously, so a thread passes the messages on while they wait.

const threads = lazy<typeof import('node:worker_threads')>('node:worker_threads');

/** A text to parse. */
export interface Request {
  text: string;
  isMdx: boolean;
  features: Features;
}

/** satteri's tree in its binary form, or its syntax error, or else how it failed. */
export type Reply = { tree: Uint8Array } | { error: string } | { failure: 'crash' | 'limit' | 'start' };

/** What the thread starts with. It sets `hasReplied` once a reply is on the `port`. */
interface RelayData {
  port: import('node:worker_threads').MessagePort;
  hasReplied: Int32Array;
  args: string[];
  timeLimit: number;
}

const getRelay = once(() => {
  const { port1, port2: port } = new (threads().MessageChannel)();
  const hasReplied = new Int32Array(new SharedArrayBuffer(4));
  const args = ['-e', `(${serve})(require(process.argv[1]), ${MAX_PARSE_KILOBYTES})`, findLibrary('satteri')];
  const workerData: RelayData = { port, hasReplied, args, timeLimit: MAX_PARSE_MS };
  new (threads().Worker)(`(${relay})()`, { eval: true, execArgv: [], workerData, transferList: [port] }).unref();
  return { port: port1, hasReplied };
});

/** Parses a text in the parser's process, which lasts until it fails or we end. */
export function parseInProcess(request: Request): Reply {
  const { port, hasReplied } = getRelay();
  Atomics.store(hasReplied, 0, 0);
  port.postMessage(request);
  // The thread keeps the time limit. This longer one only ends the wait for a thread that could not start.
  Atomics.wait(hasReplied, 0, 0, 6 * MAX_PARSE_MS);
  return threads().receiveMessageOnPort(port)?.message ?? { failure: 'start' };
}

// The next two functions are sent as source text, so they can use nothing from this module.

/** The thread's program: it passes each request to the process, and starts a new one after a failure. */
function relay(): void {
  const { port, hasReplied, args, timeLimit }: RelayData = process.getBuiltinModule('node:worker_threads').workerData;
  const { spawn } = process.getBuiltinModule('node:child_process');
  let child: ReturnType<typeof spawn> | undefined;
  port.on('message', async (request: Request) => {
    child ??= spawn(process.execPath, args, {
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
    });
    let timer: NodeJS.Timeout | undefined;
    const reply = await new Promise<Reply>((resolve) => {
      timer = setTimeout(resolve, timeLimit, { failure: 'limit' });
      child?.removeAllListeners('message').once('message', resolve);
      child
        ?.removeAllListeners('exit')
        .once('exit', (status) => resolve({ failure: status === 1 ? 'start' : 'crash' }));
      child?.removeAllListeners('error').on('error', () => resolve({ failure: 'start' }));
      child?.send(request);
    });
    clearTimeout(timer);
    if ('failure' in reply) {
      child.kill('SIGKILL');
      child = undefined;
    }
    port.postMessage(reply);
    Atomics.store(hasReplied, 0, 1);
    Atomics.notify(hasReplied, 0);
  });
}

/** The process's program. */
function serve(satteri: typeof import('satteri'), maxKilobytes: number): void {
  // On Linux a process begins with its parent's peak, so only the growth tells.
  const initial = process.resourceUsage().maxRSS;
  process.on('message', ({ text, isMdx, features }: Request) => {
    try {
      const handle = (isMdx ? satteri.createMdxMdastHandle : satteri.createMdastHandle)(text, features, true);
      const isPastLimit = process.resourceUsage().maxRSS - initial > maxKilobytes;
      process.send?.(isPastLimit ? { failure: 'limit' } : { tree: satteri.serializeHandle(handle) });
      satteri.dropHandle(handle);
    } catch (error) {
      process.send?.({ error: (error as Error).message });
    }
  });
}
