import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';
import { ApiError } from '@/lib/api-error';

/** Why a quote was refused, without the name of the call's field. */
export function QuoteRefusal({ error }: { error: ApiError | undefined }): ReactNode {
  if (!error) return null;
  const reason = error.message.replace(/^[\w.[\]]+: /, '');
  return <Alert color="red">{reason.charAt(0).toUpperCase() + reason.slice(1)}</Alert>;
}
