import type { Definition, Image, ImageReference, Link, LinkReference, Nodes, Parents } from 'mdast';
import { MAX_NESTING } from '../limits.ts';
import type { Range } from '../types.ts';

/**
 * Calls `visitor` for each node of a tree, in order. It cuts off what lies deeper than `MAX_NESTING`, so that neither
 * it nor a later walk overflows the stack. Nothing there is hidden, so it is all checked as prose.
 */
export function walk(tree: Nodes, visitor: (node: Nodes, parent: Parents) => void, depth = 0): void {
  if (!('children' in tree)) return;
  if (depth === MAX_NESTING) tree.children = [];
  for (const node of tree.children) {
    visitor(node, tree);
    walk(node, visitor, depth + 1);
  }
}

/** Where a node lies in the text that was parsed. */
export function getRange({ position }: Nodes): Range {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 };
}

/** From the start of a node's first child to the end of its last, if it has any. */
export function getChildrenRange({ children }: Parents): Range | undefined {
  const [first, last] = [children[0], children.at(-1)];
  return first && last && { start: getRange(first).start, end: getRange(last).end };
}

/** A node's range without the blanks at its ends, which depend on its container and mean nothing. */
export function getTrimmedRange(node: Nodes, text: string): Range {
  let { start, end } = getRange(node);
  while (start < end && ' \t\n'.includes(text.charAt(start))) start++;
  while (start < end && ' \t\n'.includes(text.charAt(end - 1))) end--;
  return { start, end };
}

/** What lies between the brackets of a link or an image. A bare URL and `<https://…>` have none. */
export function findLabel(node: Link | LinkReference | Image | ImageReference, text: string): Range | undefined {
  const { start, end } = getRange(node);
  if ('children' in node) {
    if (text[start] !== '[') return undefined;
    return { start: start + 1, end: text.indexOf(']', getChildrenRange(node)?.end ?? start) };
  }
  // An image's description has no nodes, so its end has to be found from the other side.
  const closer = node.type === 'image' ? '](' : node.referenceType === 'shortcut' ? ']' : '][';
  return { start: start + '!['.length, end: text.lastIndexOf(closer, end - closer.length) };
}

/** What lies between the quotes of a title, as in `[a](url "title")`. */
export function findTitle(node: Link | Image | Definition, text: string): Range | undefined {
  if (!node.title) return undefined;
  const whole = getTrimmedRange(node, text);
  let end = node.type === 'definition' ? whole.end - 1 : whole.end - '")'.length;
  while (end > whole.start && !'"\')'.includes(text.charAt(end))) end--;
  const opener = text[end] === ')' ? '(' : text.charAt(end);
  let start = end;
  do start = text.lastIndexOf(opener, start - 1);
  while (text[start - 1] === '\\');
  return start > whole.start ? { start: start + 1, end } : undefined;
}
