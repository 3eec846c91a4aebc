import { realpathSync } from 'node:fs';
import path from 'node:path';

/** Gives the path under which a file is `known`, when a link or letter case leads to it by another. */
export function asKnown(root: string, known: ReadonlySet<string>): (file: string) => string {
  const findRealPath = (file: string): string => {
    try {
      return realpathSync.native(path.join(root, file));
    } catch {
      return file;
    }
  };
  let byRealPath: Map<string, string> | undefined;
  return (file) => {
    if (known.has(file)) return file;
    byRealPath ??= new Map([...known].map((each) => [findRealPath(each), each]));
    return byRealPath.get(findRealPath(file)) ?? file;
  };
}
