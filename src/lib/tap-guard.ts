/** Longer than the gap in a double tap, and shorter than it takes to read a new screen. */
const GUARD_MS = 450;
const CONTROLS = 'button, a, [role=button], .mantine-Overlay-root';
/** Marks controls that are meant to be tapped again and again, such as keys and counters. */
const REPEATABLE = '[data-repeatable]';
/** Marks one among them that takes them all away, and so uncovers something else. */
const CLOSING = '[data-closes]';

/** Makes a `.tap-shield`, which is otherwise hidden, take every tap on it for a moment. */
export function raiseShield(shield: HTMLElement): Animation {
  for (const type of ['mousedown', 'touchstart', 'click']) {
    // The tap must neither move the focus nor count as one outside an open menu.
    shield.addEventListener(type, (event) => {
      event.stopPropagation();
      if (type === 'mousedown') event.preventDefault();
    });
  }
  // An animation is timed from the first frame that shows it, however long that frame takes.
  return shield.animate({ visibility: ['visible', 'visible'] }, GUARD_MS);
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
    raiseShield(shield).onfinish = () => shield.remove();
  }
  document.addEventListener('click', shieldSpot, true);
}
