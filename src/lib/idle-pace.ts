import { useEffect } from 'react';
import { IDLE_PACES, type IdlePace } from '@contract/idle';
import { platform } from './platform/index';

const asked: IdlePace[] = [];

/** When several components ask for a pace, as with a payment on a confirmation page, the longest wait wins. */
function apply(): void {
  platform.idle.setPace(IDLE_PACES.findLast((pace) => asked.includes(pace)) ?? 'ordinary');
}

/** Sets how soon a kiosk asks whether the guest is still there, while the component is shown. Null changes nothing. */
export function useIdlePace(pace: IdlePace | null): void {
  useEffect(() => {
    if (pace === null) return undefined;
    asked.push(pace);
    apply();
    return () => {
      asked.splice(asked.indexOf(pace), 1);
      apply();
    };
  }, [pace]);
}
