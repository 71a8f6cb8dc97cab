/** Within reach of a wheelchair it is the root element that scrolls, and otherwise the window. */
export function scrollToTop(): void {
  window.scrollTo(0, 0);
  document.getElementById('root')?.scrollTo(0, 0);
}
