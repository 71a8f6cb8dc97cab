import { useState } from 'react';
import { ApiError } from '@/lib/api-error';

interface Attempts {
  /** Why the last attempt failed. */
  refusal: ApiError | null;
  attempt: (work: () => Promise<unknown>) => Promise<void>;
  forget: () => void;
}

export function useAttempts(): Attempts {
  const [refusal, setRefusal] = useState<ApiError | null>(null);
  async function attempt(work: () => Promise<unknown>): Promise<void> {
    setRefusal(null);
    try {
      await work();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      setRefusal(error);
    }
  }
  return { refusal, attempt, forget: () => setRefusal(null) };
}
