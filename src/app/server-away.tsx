import { CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Empty } from '@/components/states';
import { useT, type Texts } from '@/i18n/translate';
import styles from './shells/shells.module.css';

const TEXTS = {
  title: { ru: 'Скоро вернёмся', en: 'We will be right back' },
  hint: {
    ru: 'Нет связи с сервером отеля. Страница откроется сама, как только связь появится.',
    en: "The hotel's server cannot be reached. This page will open by itself as soon as it can.",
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
