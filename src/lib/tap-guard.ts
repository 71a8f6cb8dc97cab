/** Longer than the gap in a double tap, and shorter than it takes to read a new screen. */
const GUARD_MS = 450;
/** The end of `GUARD_MS`, which starts to count only once the page is no longer busy. */
const LAST_PART_MS = 150;
const RAISED = { visibility: ['visible', 'visible'] };
const CONTROLS = 'button, a, [role=button], .mantine-Overlay-root';
/** Marks controls that are meant to be tapped again and again, such as keys and counters. */
const REPEATABLE = '[data-repeatable]';
/** Marks a repeatable control that closes its own panel, such as the keyboard, and so still needs the guard. */
const CLOSING = '[data-closes]';

/** Makes a `.tap-shield`, which is otherwise hidden, take every tap on it for a moment. */
export function raiseShield(shield: HTMLElement, onLowered?: () => void): void {
  for (const type of ['mousedown', 'touchstart', 'click']) {
    // The tap must neither move the focus nor count as one outside an open menu.
    shield.addEventListener(type, (event) => {
      event.stopPropagation();
      if (type === 'mousedown') event.preventDefault();
    });
  }
  // An animation serves as the timer, since it starts at the first frame that shows the shield, however late that is.
  // It has only a delay and no duration, so the page need not be redrawn meanwhile.
  const firstPart = shield.animate(RAISED, { delay: GUARD_MS - LAST_PART_MS, fill: 'both' });
  // A second tap waits while a slow device draws the next screen. The shield must still be up when it gets through.
  firstPart.onfinish = () => {
    shield.animate(RAISED, { delay: LAST_PART_MS, fill: 'backwards' }).onfinish = () => onLowered?.();
    firstPart.cancel();
  };
}

/** Whatever appears under a finger, on any screen, ignores the second half of a double tap. */
export function guardTaps(): void {
  function shieldSpot({ target, detail, clientX, clientY }: MouseEvent): void {
    const isByPointer = detail > 0;
    if (!isByPointer || !(target instanceof Element) || !target.closest(CONTROLS)) return;
    if (target.closest(REPEATABLE) && !target.closest(CLOSING)) return;
    const shield = document.body.appendChild(document.createElement('div'));
    shield.className = 'tap-shield tap-spot';
    Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
    raiseShield(shield, () => shield.remove());
  }
  document.addEventListener('click', shieldSpot, true);
}
