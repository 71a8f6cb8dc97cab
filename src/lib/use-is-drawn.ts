import { useEffect, useState } from 'react';

/** False until a frame has been painted with `isShown`, then always true. Use it to put off work that can wait. */
export function useIsDrawn(isShown = true): boolean {
  const [isDrawn, setDrawn] = useState(false);
  useEffect(() => {
    if (!isShown) return undefined;
    const frame = requestAnimationFrame(() => setTimeout(() => setDrawn(true)));
    return () => cancelAnimationFrame(frame);
  }, [isShown]);
  return isDrawn;
}
