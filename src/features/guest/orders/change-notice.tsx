import { Button } from '@mantine/core';
import { PencilLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Draft } from '@/entities/orders/draft';
import { MY_ORDERS } from '@/entities/orders/shops';
import { type Texts, useT } from '@/i18n/translate';
import styles from './catalog.module.css';

const TEXTS = {
  changing: { ru: 'Вы меняете заказ № {id}', en: 'You are changing order {id}' },
  keep: { ru: 'Оставить как было', en: 'Keep it as it was' },
} satisfies Texts;

export function ChangeNotice({ draft }: { draft: Draft }): ReactNode {
  const [t, navigate] = [useT(), useNavigate()];
  if (!draft.changing) return null;

  return (
    <div className={styles.changing}>
      <p>
        <PencilLine /> {t(TEXTS.changing, { id: String(draft.changing.id) })}
      </p>
      <Button variant="default" onClick={() => void navigate(MY_ORDERS.path)}>
        {t(TEXTS.keep)}
      </Button>
    </div>
  );
}
