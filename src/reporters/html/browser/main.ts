import { BACKLOG, FINDINGS, type Lists, SIMILAR } from '../listings.ts';
import { activate } from './controls.ts';
import { findPart } from './part.ts';

/** The reverse of `packLists`. */
function unpackLists(packed: string): Promise<Lists> {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}

const { findings, backlog, similar } = await unpackLists(findPart<HTMLScriptElement>(document, '#lists').text);
activate(FINDINGS, findings);
activate(BACKLOG, backlog);
activate(SIMILAR, similar);
