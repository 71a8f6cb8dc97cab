import { Badge } from '@mantine/core';
import { PhoneIncoming } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { formatPhone } from '@contract/phone';
import { COMMON } from '@/i18n/common';
import { useT, type Texts } from '@/i18n/translate';
import { api } from '@/lib/api';
import styles from './sign-in.module.css';

const TEXTS = { incoming: { ru: 'Входящий звонок', en: 'Incoming call' } } satisfies Texts;
/** The code as a formatted number ends: `12-34`. */
const TAIL_LENGTH = 5;

/** What the guest's phone would show, had the sandbox really called it. */
export function DemoCall({ phone }: { phone: string }): ReactNode {
  const t = useT();
  // Not through the cache, which would first show the call before this one.
  const [from, setFrom] = useState('');
  useEffect(() => {
    api('GET /sandbox/calls', { phone }).then(([call]) => setFrom(formatPhone(call?.from ?? '')), console.warn);
  }, [phone]);
  return (
    <output className={styles.demoCall} aria-label={t(TEXTS.incoming)}>
      <span className={styles.ringing}>
        <PhoneIncoming />
      </span>
      <span className={styles.caller}>
        <small>{t(TEXTS.incoming)}</small>
        {from.slice(0, -TAIL_LENGTH) || '…'}
        <b>{from.slice(-TAIL_LENGTH)}</b>
      </span>
      <Badge color="yellow">{t(COMMON.demo)}</Badge>
    </output>
  );
}
