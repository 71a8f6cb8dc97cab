import { SECOND_MS } from '@contract/dates';
import { ApiError } from './api-error';

const ASK_AGAIN_MS = 2 * SECOND_MS;

/** A reply from our own server is an answer, even if it is an error: the transaction did not happen. */
const isLost = (error: unknown): boolean =>
  error instanceof ApiError && (error.status === 0 || error.code === 'database_away');

/** Repeats a call until the server says what happened. `ask` must send the same Idempotency-Key each time. */
export async function untilAnswered<Result>(
  ask: () => Promise<Result>,
  setChecking: (isChecking: boolean) => void,
): Promise<Result> {
  try {
    for (;;) {
      try {
        return await ask();
      } catch (error) {
        if (!isLost(error)) throw error;
        setChecking(true);
        await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
      }
    }
  } finally {
    setChecking(false);
  }
}
