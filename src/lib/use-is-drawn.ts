import { useEffect, useState } from 'react';

/** Turns true for good after the first frame in which `isShown`, so that what can wait does not hold that frame up. */
export function useIsDrawn(isShown = true): boolean {
  const [isDrawn, setDrawn] = useState(false);
  useEffect(() => {
    if (!isShown) return undefined;
    const frame = requestAnimationFrame(() => setTimeout(() => setDrawn(true)));
    return () => cancelAnimationFrame(frame);
  }, [isShown]);
  return isDrawn;
}
