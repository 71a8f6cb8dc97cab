import { useEffect } from 'react';
import type { IdlePace } from '@contract/idle';
import { platform } from './platform/index';

const asked: IdlePace[] = [];

/** A payment inside a confirmation needs patience, so the more patient request wins. */
function apply(): void {
  platform.idle.setPace(
    asked.includes('patient') ? 'patient' : asked.includes('ordinary') ? 'ordinary' : (asked[0] ?? 'ordinary'),
  );
}

/** Sets how soon a kiosk asks whether the guest is still there, while the component is shown. */
export function useIdlePace(pace: IdlePace): void {
  useEffect(() => {
    asked.push(pace);
    apply();
    return () => {
      asked.splice(asked.indexOf(pace), 1);
      apply();
    };
  }, [pace]);
}
