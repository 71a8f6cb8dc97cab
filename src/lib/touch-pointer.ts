/** A touchscreen leaves the pointer wherever the last finger was, so a kiosk shows it only while a mouse is in use. */
export function hidePointerUnderTouch(): void {
  const hide = (isHidden: boolean): boolean => document.documentElement.toggleAttribute('data-no-pointer', isHidden);
  hide(true);
  addEventListener('pointerdown', ({ pointerType }) => hide(pointerType !== 'mouse'), true);
  addEventListener(
    'pointermove',
    // A page that changes under a resting pointer gets a move of no length.
    ({ pointerType, movementX, movementY }) => pointerType === 'mouse' && (movementX || movementY) && hide(false),
    true,
  );
}
