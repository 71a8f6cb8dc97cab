import { makeAutoObservable } from 'mobx';
import type { CallName, Input, Output } from '@contract/api';
import { SECOND_MS } from '@contract/dates';
import type { Text } from '@contract/language';
import { api, type CallOptions } from './api';
import { ApiError } from './api-error';
import { randomKey } from './idempotency';
import { Kept } from './kept';
import { notices } from './notices';
import { ui } from './ui';

const ASK_AGAIN_MS = 2 * SECOND_MS;

export type CheckedThing = 'booking' | 'order' | 'payment' | 'entry';

/** What is being asked about after a lost reply. `CheckingDialog` stands in the way of a second attempt meanwhile. */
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
const keptAttempt = (name: CallName): Kept<Attempt> => new Kept(`unanswered ${name}`);

/** A reply from our own server is an answer, even if it is an error. */
const isLost = (error: ApiError): boolean => error.status === 0 || error.code === 'database_away';
const send = api as (name: CallName, input: unknown, options: CallOptions) => Promise<unknown>;

interface CommitOptions {
  about: CheckedThing;
  /** Leads the notice of a refusal. With null, the caller shows the refusal itself. */
  failure?: Text | null;
  /** For a command that makes something new, which the reloaded page must not make again: see `unanswered`. */
  outlastsReload?: boolean;
}

/** Sends a command that moves money or rooms. It acts once, and is repeated until the server says what happened. */
export async function commit<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  { about, failure, outlastsReload }: CommitOptions,
): Promise<Output<Name>> {
  const last = open.get(name) ?? keptAttempt(name).read();
  const attempt = last && JSON.stringify(last.input) === JSON.stringify(input) ? last : { input, key: randomKey() };
  open.set(name, attempt);
  if (outlastsReload) keptAttempt(name).write(attempt);
  try {
    for (;;) {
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
    keptAttempt(name).forget();
    checking.set(null);
  }
}

/** The input of a command that had no answer when the page was reloaded. Commit it again to learn how it ended. */
export function unanswered<Name extends CallName>(name: Name): Input<Name> | undefined {
  return open.has(name) ? undefined : (keptAttempt(name).read()?.input as Input<Name> | undefined);
}
