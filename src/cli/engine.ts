/** Fewer files are done before the optimiser starts, and more run long enough to repay all its work. */
const SHORT_RUN = { from: 50, to: 20_000 };

/**
 * Over a few thousand files, V8 spends as long optimising our code as running it, mostly on inlining. Without that a scan
 * ends about a quarter sooner. The flags hold for the whole process, so only a command may set them.
 */
export function tuneEngineFor(files: number): void {
  if (files < SHORT_RUN.from || files > SHORT_RUN.to) return;
  // Importing this module would add a tenth to the time of scanning one file.
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=0');
  setFlagsFromString('--no-regexp-tier-up');
}
