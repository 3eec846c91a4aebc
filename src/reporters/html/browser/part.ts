/** An element that our own markup is sure to have. */
export function findPart<Part extends Element = HTMLElement>(whole: ParentNode, selector: string): Part {
  const part = whole.querySelector<Part>(selector);
  if (!part) throw new Error(`Nothing matches ${selector}.`);
  return part;
}
