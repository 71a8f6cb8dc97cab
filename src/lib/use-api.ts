import { use, useEffect, useState } from 'react';
import useSWR, { mutate, type SWRConfiguration, type SWRResponse } from 'swr';
import type { CallName, Input, Output } from '@contract/api/index';
import type { Topic } from '@contract/live';
import { api, type CallOptions } from './api';
import type { ApiError } from './api-error';
import { useLive } from './live';
import { ReaderContext } from './reader';
import { ui } from './ui';

export type Reply<Data> = SWRResponse<Data, ApiError>;

export interface ReadOptions<Data> extends SWRConfiguration<Data, ApiError>, Pick<CallOptions, 'quiet'> {
  /** The data is read again whenever the server announces one of these. */
  live?: Topic | readonly Topic[];
}

type Arguments<Name extends CallName> =
  Input<Name> extends undefined
    ? [input?: null, options?: ReadOptions<Output<Name>>]
    : [input: Input<Name> | null, options?: ReadOptions<Output<Name>>];

const call = api as (name: CallName, input: unknown, options: CallOptions) => Promise<unknown>;

const readsUnderWay = new Map<Promise<unknown>, CallName>();

function read(name: CallName, input: unknown, options: CallOptions): Promise<unknown> {
  const reading = call(name, input, options).finally(() => readsUnderWay.delete(reading));
  readsUnderWay.set(reading, name);
  return reading;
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
  const reply = useSWR<Output<Name>, ApiError>(
    input === null ? null : key,
    () => read(name, input, { quiet }) as Promise<Output<Name>>,
    {
      revalidateOnFocus: false,
      dedupingInterval: 0,
      keepPreviousData: answered.has(question),
      shouldRetryOnError: (error) => error.isOutcomeUnknown,
      ...swrOptions,
    },
  );
  const hasData = reply.data !== undefined;
  useEffect(() => {
    if (hasData) answered.add(question);
    return () => answered.clear();
  }, [answered, hasData, question]);
  useLive(input === null ? undefined : live, () => void reply.mutate());
  return reply;
}

/** Reads the named calls again wherever they are shown, or all of them if none is named. */
export async function refresh(...names: CallName[]): Promise<void> {
  await mutate((key) => Array.isArray(key) && (names.length === 0 || names.includes(key[0] as CallName)));
  // swr drops a reply when an announcement has started a later read, so the data is fresh only once that one is in.
  const later = (): Promise<unknown>[] =>
    [...readsUnderWay].flatMap(([reading, name]) => (names.includes(name) ? [reading] : []));
  while (later().length > 0) await Promise.allSettled(later());
}

/** Puts a reply in the cache of an account that is about to take over. */
export async function primeReply<Name extends CallName>(name: Name, token: string, data: Output<Name>): Promise<void> {
  await mutate([name, undefined, ui.language, token], data, { revalidate: false });
}
