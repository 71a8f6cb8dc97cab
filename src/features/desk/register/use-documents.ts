import { useEffect, useRef } from 'react';
import type { Documents, SeenRegistration } from '@contract/api/register';
import { type Reply, useApi } from '@/lib/use-api';

/** Every read is audited, so nothing reads again in the background. */
export const READ_ONCE = { quiet: true, revalidateOnReconnect: false, keepPreviousData: true };

/** Reads a registration's documents when they are first shown, and again only when `stamp` says that they have changed. */
export function useDocuments(id: number | undefined, stamp: string): Reply<Documents> {
  const reply = useApi('GET /desk/registration/documents', id === undefined ? null : { id }, READ_ONCE);
  const last = useRef(stamp);
  const { mutate } = reply;
  useEffect(() => {
    if (last.current !== stamp) void mutate();
    last.current = stamp;
  }, [stamp, mutate]);
  // Without this, another registration's people would stand in while these load, and hide a failure.
  return { ...reply, data: reply.data?.id === id ? reply.data : undefined };
}

export const isSame = (a: SeenRegistration | null | undefined, b: SeenRegistration | null | undefined): boolean =>
  a?.id === b?.id && a?.revision === b?.revision;
