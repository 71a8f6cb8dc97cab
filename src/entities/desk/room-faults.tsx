import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { RoomFault } from '@contract/api/housekeeping';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Panel } from '@/components/page';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { commit } from '@/lib/commit';
import { refresh, useApi } from '@/lib/use-api';
import styles from './lists.module.css';
import { OUTAGE, RepairDialog } from './repair-dialog';

const TEXTS = {
  title: { ru: 'Неисправности в номерах', en: 'Faults in rooms' },
  fixed: { ru: 'Устранено', en: 'Fixed' },
  isFixed: { ru: 'Неисправность в номере {door} устранена?', en: 'Has the fault in room {door} been fixed?' },
} satisfies Texts;

export function useRoomFaults(): RoomFault[] {
  return useApi('GET /desk/faults', undefined, { live: 'rooms', quiet: true }).data ?? [];
}

/** What has been reported and waits for reception. It is not there while nothing does. */
export function RoomFaults(): ReactNode {
  const [t, format, faults] = [useT(), useFormat(), useRoomFaults()];
  const [fixed, setFixed] = useState<RoomFault>();
  const [repaired, setRepaired] = useState<RoomFault>();
  const reread = (): Promise<void> => refresh('GET /desk/faults', 'GET /desk/attention');
  return (
    <>
      {faults.length > 0 && (
        <Panel title={t(TEXTS.title)}>
          <ul className={styles.list}>
            {faults.map((fault) => (
              <Group key={fault.id} component="li" py="sm">
                <span className={styles.door}>{fault.door}</span>
                <span className={styles.what} style={{ flexBasis: '12rem' }}>
                  <strong>{fault.text}</strong>
                  <small>
                    {fault.staff} · {format.instant(fault.reported_at)}
                  </small>
                </span>
                <Group gap="xs">
                  <Button variant="default" onClick={() => setRepaired(fault)}>
                    {t(OUTAGE)}
                  </Button>
                  <Button variant="light" onClick={() => setFixed(fault)}>
                    {t(TEXTS.fixed)}
                  </Button>
                </Group>
              </Group>
            ))}
          </ul>
        </Panel>
      )}
      {fixed && (
        <ConfirmDialog
          opened
          title={t(TEXTS.isFixed, { door: fixed.door })}
          confirmLabel={t(TEXTS.fixed)}
          onConfirm={() => commit('POST /desk/faults/close', { id: fixed.id }, { about: 'entry' }).then(reread)}
          onClose={() => setFixed(undefined)}
        >
          <p>{fixed.text}</p>
        </ConfirmDialog>
      )}
      {repaired && (
        <RepairDialog
          door={repaired.door}
          reason={repaired.text}
          onSave={(repair) =>
            commit('POST /desk/faults/repair', { ...repair, id: repaired.id }, { about: 'entry' }).then(reread)
          }
          onClose={() => setRepaired(undefined)}
        />
      )}
    </>
  );
}
