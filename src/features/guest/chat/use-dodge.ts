import { useCallback, type RefCallback } from 'react';

const MAIN_BUTTONS =
  'main .mantine-Button-root:is(:not([data-variant]), [data-variant=filled]), [data-action-bar] button';
const CLEARANCE_PX = 20;
const SETTLE_MS = 80;

/** How far `home` must rise to be clear of every obstacle. */
function liftFor(home: DOMRect, obstacles: readonly DOMRect[]): number {
  return obstacles
    .filter(({ left, right }) => left < home.right && right > home.left)
    .sort((a, b) => b.top - a.top)
    .reduce((lift, { top, bottom }) => {
      const overlaps = top < home.bottom - lift && bottom > home.top - lift;
      return overlaps ? home.bottom - top + CLEARANCE_PX : lift;
    }, 0);
}

/** Sets `--lift` on a fixed element, by which its child steps up whenever the page's main button is under it. */
export function useDodge(): RefCallback<HTMLElement> {
  return useCallback((anchor) => {
    if (!anchor) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const place = (): void => {
      timer = undefined;
      const buttons = [...document.querySelectorAll(MAIN_BUTTONS)].map((button) => button.getBoundingClientRect());
      anchor.style.setProperty('--lift', `${liftFor(anchor.getBoundingClientRect(), buttons)}px`);
    };
    // It must not appear on the button and slide off, taking a tap that was already on its way.
    place();
    for (const slide of anchor.getAnimations({ subtree: true })) slide.finish();

    const placeSoon = (): void => void (timer ??= setTimeout(place, SETTLE_MS));
    const changes = new MutationObserver(placeSoon);
    const sizes = new ResizeObserver(placeSoon);
    changes.observe(document.body, { childList: true, subtree: true });
    sizes.observe(document.body);
    document.addEventListener('scroll', placeSoon, true);
    return () => {
      clearTimeout(timer);
      changes.disconnect();
      sizes.disconnect();
      document.removeEventListener('scroll', placeSoon, true);
    };
  }, []);
}
