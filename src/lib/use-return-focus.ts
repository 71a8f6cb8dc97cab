import { useEffect, useState } from 'react';

/** For a dialog that is opened by mounting it: when it goes, the focus returns to where it was. */
export function useReturnFocus(isWanted = true): void {
  const [opener] = useState(() => document.activeElement);
  useEffect(() => {
    if (!isWanted || !(opener instanceof HTMLElement)) return undefined;
    return () => opener.focus({ preventScroll: true });
  }, [isWanted, opener]);
}
