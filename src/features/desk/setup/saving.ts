import { useState } from 'react';
import type { Settings } from '@contract/api/settings';
import { api } from '@/lib/api';
import { ApiError } from '@/lib/api-error';
import { commit } from '@/lib/commit';
import { type Reply, useApi } from '@/lib/use-api';
import { messagesOf } from './problems';

export const readSettings = (): Promise<Settings> => api('GET /desk/settings', undefined, { quiet: true });

export const saveSettings = (settings: Settings): Promise<Settings> =>
  commit('POST /desk/settings', settings, { about: 'entry', failure: null });

/** Runs a save, and keeps the problems that the server reports for the form to show. */
export function useSaving(): { problems: string[]; attempt: (save: () => Promise<void>) => Promise<void> } {
  const [problems, setProblems] = useState<string[]>([]);
  async function attempt(save: () => Promise<void>): Promise<void> {
    setProblems([]);
    await save().catch((error: unknown) => {
      if (!(error instanceof ApiError)) throw error;
      setProblems(messagesOf(error));
    });
  }
  return { problems, attempt };
}

export async function tickCosts(): Promise<void> {
  await commit('POST /desk/checklist', { chore: 'costs', ticked: true }, { about: 'entry', failure: null });
}

/** The settings as first loaded, so that someone else's save does not reset an open form. */
export function useSettingsOnce(): Reply<Settings> {
  const [first, setFirst] = useState<Settings>();
  const reply = useApi('GET /desk/settings', undefined, { quiet: true });
  // What is cached from an earlier page may be out of date.
  if (!reply.isValidating && !reply.error && reply.data && !first) setFirst(reply.data);
  return { ...reply, data: first };
}
