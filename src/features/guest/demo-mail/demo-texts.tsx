import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { formatPhone } from '@contract/phone';
import { Panel } from '@/components/page';
import { useT } from '@/i18n/translate';
import { useApi } from '@/lib/use-api';
import styles from './mail.module.css';

const TITLE = { ru: 'SMS', en: 'Text messages' };

/** Shown only once there are some. */
export function DemoTexts({ refreshInterval }: { refreshInterval: number }): ReactNode {
  const t = useT();
  const [query] = useSearchParams();
  const { data: texts = [] } = useApi(
    'GET /sandbox/sms',
    { phone: query.get('phone') ?? '' },
    { refreshInterval, quiet: true },
  );
  if (texts.length === 0) return null;
  return (
    <Panel title={t(TITLE)}>
      <ul className={styles.texts}>
        {texts.map(({ to, text }, index) => (
          <li key={texts.length - index}>
            <small>{formatPhone(to)}</small>
            {text}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
