import { makeAutoObservable } from 'mobx';
import { useEffect, useEffectEvent, useState } from 'react';
import type { CallName, Input, Output } from '@contract/api';
import { MINUTE_MS, SECOND_MS } from '@contract/dates';
import type { Text } from '@contract/language';
import { api, type CallOptions } from './api';
import { ApiError } from './api-error';
import { forgetEarlyReplies } from './early-replies';
import { randomKey } from './idempotency';
import { Kept } from './kept';
import { notices } from './notices';
import { whenGuestLeaves } from './session';
import { ui } from './ui';

const ASK_AGAIN_MS = 2 * SECOND_MS;
/** A reload resumes an unanswered command only if it was last tried within this time. */
const RESUME_WITHIN_MS = 10 * MINUTE_MS;

export type CheckedThing = 'booking' | 'order' | 'payment' | 'entry';

/** The kind of command whose reply was lost. While it is set, `CheckingDialog` blocks a second attempt. */
export const checking = makeAutoObservable({
  subject: null as CheckedThing | null,
  set(subject: CheckedThing | null): void {
    this.subject = subject;
  },
});

interface Attempt {
  input: unknown;
  key: string;
}

/** The last attempt at each command, until it is known how it ended. */
const open = new Map<CallName, Attempt>();

interface Unanswered extends Attempt {
  name: CallName;
  draft: string;
  triedAt: number;
}

const unanswered = new Kept<Unanswered>('unanswered');

/** Takes the command that was unanswered when the page unloaded. It is resumed only after a prompt reload. */
function takeInterrupted(): (Unanswered & { address: string }) | null {
  const left = unanswered.read();
  unanswered.forget();
  if (!left) return null;
  // Keeps its key, so that confirming the same command again cannot act twice.
  open.set(left.name, left);
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const isAwaited = load?.type === 'reload' && Date.now() - left.triedAt < RESUME_WITHIN_MS;
  return isAwaited ? { ...left, address: location.href } : null;
}

let interrupted = takeInterrupted();
whenGuestLeaves(() => (interrupted = null));

/** Only a missing reply or a database outage is retried automatically. Any other error is shown. */
const isLost = (error: ApiError): boolean => error.status === 0 || error.code === 'database_away';
const send = api as (name: CallName, input: unknown, options: CallOptions) => Promise<unknown>;

export interface CommitOptions {
  about: CheckedThing;
  /** Shown before the refusal's own message. With null, the caller shows the refusal itself. */
  failure?: Text | null;
  /** The id of the draft that this command submits. With it, `useResumed` can finish the command after a reload. */
  draft?: string;
}

/** Sends a command that moves money or rooms. It acts once, and is repeated until the server says what happened. */
export async function commit<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  { about, failure, draft }: CommitOptions,
): Promise<Output<Name>> {
  const last = open.get(name);
  const attempt = last && JSON.stringify(last.input) === JSON.stringify(input) ? last : { input, key: randomKey() };
  open.set(name, attempt);
  try {
    for (;;) {
      if (draft !== undefined) unanswered.write({ ...attempt, name, draft, triedAt: Date.now() });
      try {
        const output = await send(name, input, { idempotencyKey: attempt.key, quiet: true });
        open.delete(name);
        return output as Output<Name>;
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (!isLost(error)) {
          // After a failure of the server, the next tap repeats this very attempt.
          if (!error.isOutcomeUnknown) open.delete(name);
          const lead = failure && !error.isOutcomeUnknown ? `${failure[ui.language]}. ` : '';
          if (failure !== null) notices.error(lead + error.message);
          throw error;
        }
        checking.set(about);
        await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
      }
    }
  } finally {
    if (draft !== undefined) unanswered.forget();
    checking.set(null);
    forgetEarlyReplies();
  }
}

/**
 * Carries on with this draft's command, if the page was reloaded while it waited for the answer. `settle` gets what
 * `commit` would have given. True until that is over.
 */
export function useResumed<Name extends CallName>(
  name: Name,
  options: CommitOptions,
  settle: (outcome: Promise<Output<Name>>) => Promise<unknown>,
): boolean {
  const [isResuming, setResuming] = useState(
    () => interrupted?.name === name && interrupted.draft === options.draft && interrupted.address === location.href,
  );
  const resume = useEffectEvent(() => {
    if (!isResuming || !interrupted) return;
    const input = interrupted.input as Input<Name>;
    interrupted = null;
    void settle(commit(name, input, options))
      .catch((error: unknown) => {
        if (!(error instanceof ApiError)) throw error;
      })
      .finally(() => setResuming(false));
  });
  useEffect(() => resume(), []);
  return isResuming;
}
