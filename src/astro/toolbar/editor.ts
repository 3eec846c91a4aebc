import type { Finding } from '../../core/finding.ts';

/** Vite's dev server opens the file that this is asked for. */
const ENDPOINT = '/__open-in-editor';

/** The address that opens the editor at a finding. */
export function editorAddress(root: string, { file, line, column }: Finding): string {
  return `${ENDPOINT}?${new URLSearchParams({ file: `${root}/${file}:${line}:${column}` })}`;
}

/** Makes a panel's links ask for their address without leaving the page, since the answer is empty. */
export function openLinksInEditor(panel: HTMLElement): void {
  panel.addEventListener('click', (event) => {
    const link = (event.target as Element).closest('a');
    if (!link) return;
    event.preventDefault();
    fetch(link.href);
  });
}
