import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ApiError } from '@/lib/api-error';

/** Why a call was refused, without the name of its field. */
export function reasonOf({ message }: ApiError): string {
  const reason = message.replace(/^[\w.[\]]+: /, '');
  return reason.charAt(0).toUpperCase() + reason.slice(1);
}

export function QuoteRefusal({ error }: { error: ApiError | undefined }): ReactNode {
  return error && <Alert color="red">{reasonOf(error)}</Alert>;
}
