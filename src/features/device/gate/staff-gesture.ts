import { useEffect, useEffectEvent } from 'react';
import { SECOND_MS } from '@contract/dates';

const CORNER_PX = 120;
const HOLD_MS = 3 * SECOND_MS;

/** A finger held for three seconds in the top left corner, or Ctrl+Alt+S. */
export function useStaffGesture(isEnabled: boolean, onGesture: () => void): void {
  const fire = useEffectEvent(onGesture);
  useEffect(() => {
    if (!isEnabled) return undefined;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    let hold: ReturnType<typeof setTimeout> | undefined;
    let hasFired = false;
    const release = (): void => clearTimeout(hold);
    function press({ clientX, clientY }: PointerEvent): void {
      release();
      hasFired = false;
      if (clientX >= CORNER_PX || clientY >= CORNER_PX) return;
      hold = setTimeout(() => {
        hasFired = true;
        fire();
      }, HOLD_MS);
    }
    // The lifted finger would count as a tap, and take the focus and the keypad from the PIN.
    addEventListener('touchend', (event) => hasFired && event.preventDefault(), options);
    addEventListener('pointerdown', press, options);
    addEventListener('pointerup', release, options);
    addEventListener('pointercancel', release, options);
    // A long press on the logo would start dragging it, which cancels the press.
    addEventListener('dragstart', (event) => event.preventDefault(), options);
    addEventListener('keydown', (key) => key.ctrlKey && key.altKey && key.code === 'KeyS' && fire(), options);
    return () => {
      release();
      listening.abort();
    };
  }, [isEnabled]);
}
