import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';
import { useT } from '@/i18n/translate';
import type { ApiError } from '@/lib/api-error';

const DOOR_ADVICE = {
  ru: 'Сначала освободите этот номер на шахматке или дайте гостю другой.',
  en: 'First free that room on the room chart, or give the guest another.',
};

/** Why a call was refused, without the name of its field. */
export function reasonOf({ message }: ApiError): string {
  const reason = message.replace(/^[\w.[\]]+: /, '');
  return reason.charAt(0).toUpperCase() + reason.slice(1);
}

export function QuoteRefusal({ error }: { error: ApiError | undefined }): ReactNode {
  const t = useT();
  return (
    error && (
      <Alert color="red">
        <p>{reasonOf(error)}</p>
        {error.code === 'door_taken' && <p>{t(DOOR_ADVICE)}</p>}
      </Alert>
    )
  );
}
