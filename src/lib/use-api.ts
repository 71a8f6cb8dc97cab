import { use, useEffect, useMemo, useRef, useState } from 'react';
import useSWR, { mutate, preload, type SWRConfiguration, type SWRResponse } from 'swr';
import type { CallName, Input, Output } from '@contract/api/index';
import type { Topic } from '@contract/live';
import { api, type CallOptions } from './api';
import { ApiError } from './api-error';
import {
  AheadContext,
  type EarlyReply,
  earlyReply,
  forgetEarlyReplies,
  mayReadEarly,
  readEarly,
} from './early-replies';
import { useLive } from './live';
import { reportFailedRead } from './read-failures';
import { ReaderContext } from './reader';
import { session } from './session';
import { ui } from './ui';

export type Reply<Data> = SWRResponse<Data, ApiError>;

export interface ReadOptions<Data> extends SWRConfiguration<Data, ApiError>, Pick<CallOptions, 'quiet'> {
  /** The data is read again whenever the server announces one of these. */
  live?: Topic | readonly Topic[];
}

/** For a call that trades a token from the address, which may work only once. */
export const ASK_ONCE = { quiet: true, revalidateIfStale: false, revalidateOnReconnect: false };

type Arguments<Name extends CallName> =
  Input<Name> extends undefined
    ? [input?: null, options?: ReadOptions<Output<Name>>]
    : [input: Input<Name> | null, options?: ReadOptions<Output<Name>>];

const call = api as (name: CallName, input: unknown, options: CallOptions) => Promise<unknown>;

const readsUnderWay = new Map<Promise<unknown>, CallName>();

/** swr checks a reply that is already shown just before the frame is painted, so `canWait` sends that check after it. */
function read(name: CallName, input: unknown, canWait = false): Promise<unknown> {
  const send = (): Promise<unknown> => call(name, input, { quiet: true });
  const sent = canWait ? new Promise((resolve) => setTimeout(resolve)).then(send) : send();
  const reading = sent.finally(() => readsUnderWay.delete(reading));
  readsUnderWay.set(reading, name);
  return reading;
}

/** The key that `useApi` will give this read. */
const keyOf = (name: CallName, input: unknown, token = session.token): unknown[] => [name, input, ui.language, token];

/** Begins a read that a `useApi` is certain to make. That `useApi` takes it over, and reports any failure. */
export function beginRead<Name extends CallName>(name: Name, input: Input<Name>): void {
  preload(keyOf(name, input), () => read(name, input)).catch(() => {});
}

/** Reads for a screen that is likely to open, as `Ahead` would. */
export function askEarly<Name extends CallName>(name: Name, input: Input<Name>): void {
  if (!mayReadEarly(name, input)) return;
  readEarly(JSON.stringify(keyOf(name, input)), () => call(name, input, { quiet: true, isEarly: true }));
}

/** Inside `Ahead`, asks the server and suspends until it answers. On a real screen, finds a reply that came that way. */
function useEarlyReply(name: CallName, input: unknown, key: string): EarlyReply | undefined {
  const found = useMemo(() => earlyReply(key), [key]);
  if (use(AheadContext) === null || input === null || !mayReadEarly(name, input)) return found;
  const asked = readEarly(key, () => call(name, input, { quiet: true, isEarly: true }));
  use(asked.reading);
  return asked;
}

/** Reads server data, cached by language and by account. Null as the input means "not yet". */
export function useApi<Name extends CallName>(
  name: Name,
  ...[input, options = {}]: Arguments<Name>
): Reply<Output<Name>> {
  const { live, quiet, ...swrOptions } = options;
  const reader = use(ReaderContext);
  const key = [name, input, reader?.language, reader?.token];
  // Until the other language has loaded, the page keeps what it has, and with it all that was typed.
  const question = JSON.stringify([name, input, reader?.token]);
  const [answered] = useState(() => new Set<string>());
  const early = useEarlyReply(name, input, JSON.stringify(key));
  const unreported = useRef<unknown>(undefined);
  const reply = useSWR<Output<Name>, ApiError>(
    input === null ? null : key,
    () =>
      read(name, input, early?.data !== undefined).catch((error: unknown) => {
        if (!quiet) unreported.current = error;
        delete early?.data;
        throw error;
      }) as Promise<Output<Name>>,
    {
      fallbackData: early?.data as Output<Name> | undefined,
      revalidateOnFocus: false,
      dedupingInterval: 0,
      keepPreviousData: answered.has(question),
      shouldRetryOnError: (error) => error.isOutcomeUnknown,
      ...swrOptions,
    },
  );
  // After the drawing, when it is known whether the page shows the failure itself.
  useEffect(() => {
    if (!(reply.error instanceof ApiError) || reply.error !== unreported.current) return;
    unreported.current = undefined;
    reportFailedRead(reply.error.message);
  }, [reply.error]);
  const hasData = reply.data !== undefined;
  useEffect(() => {
    if (hasData) answered.add(question);
    return () => answered.clear();
  }, [answered, hasData, question]);
  useLive(input === null ? undefined : live, () => void reply.mutate());
  return reply;
}

/** A total must not change unseen beside its button. If it is out of date, the command is refused and says so. */
const isQuote = (name: CallName): boolean => /quote$|mypricebooking$/.test(name);

/** Reads the named calls again wherever they are shown, or all but the quotes if none is named. */
export async function refresh(...names: CallName[]): Promise<void> {
  const isWanted = (name: CallName): boolean => (names.length === 0 ? !isQuote(name) : names.includes(name));
  if (names.length === 0) forgetEarlyReplies();
  await mutate((key) => Array.isArray(key) && isWanted(key[0] as CallName));
  // swr drops a reply when an announcement has started a later read, so the data is fresh only once that one is in.
  const later = (): Promise<unknown>[] =>
    [...readsUnderWay].flatMap(([reading, name]) => (names.includes(name) ? [reading] : []));
  while (later().length > 0) await Promise.allSettled(later());
}

/** Gives a read the data that another call has already answered with, so that its screen need not wait for its own. */
export function primeReply<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  data: Output<Name>,
  token = session.token,
): void {
  void mutate(keyOf(name, input, token), data, { revalidate: false });
}
