import { CloudOff } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { type Texts, useT } from '@/i18n/translate';
import { connection } from '@/lib/connection';
import styles from './lost-connection.module.css';

const TEXTS = {
  title: { ru: 'Нет связи с сервером.', en: 'No connection to the server.' },
  hint: {
    ru: 'Данные на экране могли устареть. Они обновятся сами, когда связь появится.',
    en: 'This screen may be out of date. It will catch up when the connection is back.',
  },
} satisfies Texts;

/** Says that the screen is no longer live. It moves nothing and takes no taps, since it may come for a second only. */
export const LostConnection = observer(function LostConnection(): ReactNode {
  const t = useT();
  return (
    <div aria-live="assertive" className={styles.place} data-no-print>
      {connection.isAway && (
        <p className={styles.strip}>
          <CloudOff />
          <span>
            <strong>{t(TEXTS.title)}</strong> {t(TEXTS.hint)}
          </span>
        </p>
      )}
    </div>
  );
});
