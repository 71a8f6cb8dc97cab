import { CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Empty } from '@/components/states';
import { useT, type Texts } from '@/i18n/translate';
import styles from './shells/shells.module.css';

const TEXTS = {
  title: { ru: 'Скоро вернёмся', en: 'We will be right back' },
  hint: {
    ru: 'Нет связи с отелем. Страница откроется сама, как только связь появится.',
    en: 'The hotel cannot be reached. This page will open as soon as the connection is back.',
  },
} satisfies Texts;

export function ServerAway(): ReactNode {
  const t = useT();
  return (
    <main className={styles.bare}>
      <Empty icon={CloudOff} title={t(TEXTS.title)} hint={t(TEXTS.hint)} />
    </main>
  );
}
