import { findMatches } from './matches';

/** Whatever has this attribute is not searched. */
export const UNSEARCHED = '[data-unsearched]';

function blockOf(element: Element): Element {
  const isInline = ['inline', 'contents'].includes(getComputedStyle(element).display);
  return isInline && element.parentElement ? blockOf(element.parentElement) : element;
}

function isShown(element: Element): boolean {
  if (element.closest(`${UNSEARCHED}, [inert], textarea`)) return false;
  if (!element.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true })) return false;
  // A text for screen readers alone is one pixel wide.
  return element.getBoundingClientRect().width > 1;
}

/** The visible text, as runs that share a block. An open dialog hides the page behind it. */
function lines(): Text[][] {
  const root = [...document.querySelectorAll('[aria-modal=true]')].at(-1) ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const found: Text[][] = [];
  let lastBlock: Element | undefined;
  for (let node = walker.nextNode(); node instanceof Text; node = walker.nextNode()) {
    if (!node.parentElement || !isShown(node.parentElement)) continue;
    const block = blockOf(node.parentElement);
    if (block !== lastBlock) found.push([]);
    found.at(-1)?.push(node);
    lastBlock = block;
  }
  return found;
}

/** Electron's `findInPage` would count the find bar's own field, and take the focus from it at every letter. */
export function searchPage(query: string): Range[] {
  if (query.trim() === '') return [];
  return lines().flatMap((nodes) =>
    findMatches(
      nodes.map((node) => node.data),
      query,
    ).map(({ from, to }) => {
      const range = new Range();
      const [first, last] = [nodes[from.piece], nodes[to.piece]];
      if (first) range.setStart(first, from.offset);
      if (last) range.setEnd(last, to.offset);
      return range;
    }),
  );
}

/** Paints the matches, and gives the function that takes the paint off. */
export function highlight(ranges: Range[], current: Range | undefined): () => void {
  const all = new Highlight();
  for (const range of ranges) all.add(range);
  CSS.highlights.set('found', all);
  if (current) CSS.highlights.set('found-current', new Highlight(current));
  return () => ['found', 'found-current'].forEach((name) => CSS.highlights.delete(name));
}
