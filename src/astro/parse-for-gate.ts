import { AsyncLocalStorage } from 'node:async_hooks';
import { shared } from './shared.ts';

const gateParses = new AsyncLocalStorage<true>();
let running = 0;

/**
 * Runs a parse whose entry the integration checks whole, so that a `japanese()` in its schema leaves the reporting to it.
 * Any other parse that runs meanwhile, such as a loader's own, keeps its refinement.
 */
export async function parseForGate<Result>(parse: () => Promise<Result>): Promise<Result> {
  // AsyncLocalStorage slows every promise on Node 20, so it is on only where and while it is needed.
  if (!shared.hasRefinement) return parse();
  shared.isParsingForGate = () => gateParses.getStore() === true;
  running++;
  try {
    return await gateParses.run(true, parse);
  } finally {
    if (--running === 0) gateParses.disable();
  }
}
