import { useRef, useState } from 'react';
import { ApiError } from './api-error';

/** Wraps a button's work: a second tap does nothing while the first is under way, and a refusal ends there. */
export function useAction<Values extends unknown[]>(
  work: (...values: Values) => Promise<unknown>,
): { run: (...values: Values) => Promise<void>; isBusy: boolean } {
  const [isBusy, setBusy] = useState(false);
  const isRunning = useRef(false);
  async function run(...values: Values): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setBusy(true);
    try {
      await work(...values);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    } finally {
      isRunning.current = false;
      setBusy(false);
    }
  }
  return { run, isBusy };
}
