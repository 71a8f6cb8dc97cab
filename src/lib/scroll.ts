/** Scrolls both: the root element scrolls in the kiosk's wheelchair layout, and the window everywhere else. */
export function scrollToTop(): void {
  window.scrollTo(0, 0);
  document.getElementById('root')?.scrollTo(0, 0);
}
