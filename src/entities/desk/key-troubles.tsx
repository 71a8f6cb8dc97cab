import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { KeyTrouble } from '@contract/api/keys';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { type Texts, useT } from '@/i18n/translate';
import { commit } from '@/lib/commit';
import { bookingPath } from '@/lib/paths';
import { refresh } from '@/lib/use-api';
import styles from './lists.module.css';

export const KEYS_PATH = '/desk/keys';

const TEXTS = {
  booking: { ru: 'Открыть бронь', en: 'Open the booking' },
  box: { ru: 'Записать код', en: 'Enter the code' },
  handled: { ru: 'Решено', en: 'Handled' },
  isHandled: {
    ru: 'С прежним кодом номера {door} разобрались?',
    en: 'Has the old code for room {door} been dealt with?',
  },
} satisfies Texts;

export const rereadKeys = (): Promise<void> =>
  refresh('GET /desk/keys', 'GET /desk/keys/booking', 'GET /desk/attention', 'GET /desk/booking');

interface KeyTroublesProps {
  troubles: readonly KeyTrouble[];
  linksToBookings?: boolean;
}

/** Guests who have no code, and codes that still open a door when they should not. */
export function KeyTroubles({ troubles, linksToBookings }: KeyTroublesProps): ReactNode {
  const t = useT();
  const [handled, setHandled] = useState<KeyTrouble>();
  return (
    <>
      <ul className={styles.list}>
        {troubles.map((trouble) => (
          <Group key={trouble.id} component="li" py="sm">
            <span className={styles.door}>{trouble.door}</span>
            <span className={styles.what} style={{ flexBasis: '14rem' }} data-tone={trouble.is_old ? 'warn' : 'bad'}>
              {trouble.message}
            </span>
            <Group gap="xs">
              {linksToBookings && trouble.number_booking !== null && (
                <Button variant="subtle" component={Link} to={bookingPath(trouble.number_booking)}>
                  {t(TEXTS.booking)}
                </Button>
              )}
              {trouble.is_box && (
                <Button variant="light" component={Link} to={`${KEYS_PATH}?box=${encodeURIComponent(trouble.door)}`}>
                  {t(TEXTS.box)}
                </Button>
              )}
              {trouble.is_old && (
                <Button variant="default" onClick={() => setHandled(trouble)}>
                  {t(TEXTS.handled)}
                </Button>
              )}
            </Group>
          </Group>
        ))}
      </ul>
      {handled && (
        <ConfirmDialog
          opened
          title={t(TEXTS.isHandled, { door: handled.door })}
          confirmLabel={t(TEXTS.handled)}
          onConfirm={() =>
            commit('POST /desk/keys/handled', { id: handled.id }, { about: 'entry' }).finally(rereadKeys)
          }
          onClose={() => setHandled(undefined)}
        >
          <p>{handled.message}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
