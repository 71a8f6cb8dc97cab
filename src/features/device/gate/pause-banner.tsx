import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Bridge } from '@contract/bridge';
import type { Instant } from '@contract/dates';
import { useT, type Texts } from '@/i18n/translate';
import { useSecondsLeft } from '@/lib/server-time';
import styles from './kiosk.module.css';

const TEXTS = {
  paused: { ru: 'Автосброс на паузе: {minutes} мин', en: 'Idle reset paused: {minutes} min' },
  resume: { ru: 'Возобновить', en: 'Resume' },
} satisfies Texts;

export function PauseBanner({ bridge, until }: { bridge: Bridge; until: Instant }): ReactNode {
  const t = useT();
  const minutes = Math.ceil(useSecondsLeft(until, Date.now) / 60);
  return (
    <aside className={styles.pause}>
      {t(TEXTS.paused, { minutes })}
      <Button variant="light" onClick={() => bridge.ask('idle:resume', null)}>
        {t(TEXTS.resume)}
      </Button>
    </aside>
  );
}
