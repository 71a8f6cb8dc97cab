import { useCallback, type RefCallback } from 'react';

const MAIN_BUTTONS =
  'main .mantine-Button-root:is(:not([data-variant]), [data-variant=filled]), [data-action-bar] button';
/** Controls, and the values in a list of sums or facts. */
const KEPT_IN_SIGHT = 'a, button, input, label, select, textarea, dd';
const CLEARANCE_PX = 20;
const SETTLE_MS = 80;
/** Longer than the slide and a tap together. */
const MOVING_MS = 450;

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

/** Whether the greeting, with its foot at `bottom`, would stand on anything that must be kept in sight. */
function hidesSomething(anchor: HTMLElement, bottom: number): boolean {
  const bubble = anchor.querySelector('p')?.getBoundingClientRect();
  if (!bubble) return false;
  return [...document.querySelectorAll(KEPT_IN_SIGHT)].some((part) => {
    const box = part.getBoundingClientRect();
    const overlaps =
      box.left < bubble.right && box.right > bubble.left && box.top < bottom && box.bottom > bottom - bubble.height;
    return overlaps && !anchor.contains(part);
  });
}

/**
 * Sets `--lift` on a fixed element, by which its child steps up whenever the page's main button is under it, and
 * `data-clear` while there is room for the greeting.
 */
export function useDodge(): RefCallback<HTMLElement> {
  return useCallback((anchor) => {
    if (!anchor) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let moving: ReturnType<typeof setTimeout> | undefined;
    let foot: number | undefined;
    const place = (): void => {
      timer = undefined;
      const buttons = [...document.querySelectorAll(MAIN_BUTTONS)].map((button) => button.getBoundingClientRect());
      const home = anchor.getBoundingClientRect();
      const lift = liftFor(home, buttons);
      anchor.style.setProperty('--lift', `${lift}px`);
      // It does not move during a tap, or it could take a tap that was meant for the page.
      if (foot !== undefined && foot !== home.bottom - lift) {
        anchor.toggleAttribute('data-moving', true);
        clearTimeout(moving);
        moving = setTimeout(() => anchor.removeAttribute('data-moving'), MOVING_MS);
      }
      foot = home.bottom - lift;
      anchor.toggleAttribute('data-clear', !hidesSomething(anchor, home.bottom - lift));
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
      clearTimeout(moving);
      changes.disconnect();
      sizes.disconnect();
      document.removeEventListener('scroll', placeSoon, true);
    };
  }, []);
}
