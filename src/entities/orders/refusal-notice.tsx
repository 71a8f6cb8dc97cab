import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Day, TimeOfDay } from '@contract/dates';
import type { Draft } from './draft';
import { type Texts, useT } from '@/i18n/translate';
import type { ApiError } from '@/lib/api-error';
import styles from './checkout.module.css';

const TEXTS = {
  takeTime: { ru: 'Выбрать {time}', en: 'Choose {time}' },
  replace: { ru: 'Заменить', en: 'Replace it' },
  remove: { ru: 'Убрать из заказа', en: 'Remove it' },
} satisfies Texts;

interface Alternatives {
  nearest?: { date: Day; time: TimeOfDay } | null;
  item?: string;
  alternative?: string | null;
}

interface RefusalProps {
  draft: Draft;
  refusal: ApiError;
  title: string | undefined;
}

/** The server's reason, with its alternative one tap away. */
export function RefusalNotice({ draft, refusal, title }: RefusalProps): ReactNode {
  const t = useT();
  const { nearest, item, alternative }: Alternatives = refusal.details;
  return (
    <div role="alert" className={styles.refusal}>
      <p>
        {title && <strong>{title}</strong>}
        {refusal.message}
      </p>
      {nearest && <Button onClick={() => draft.choose(nearest)}>{t(TEXTS.takeTime, { time: nearest.time })}</Button>}
      {item && alternative && <Button onClick={() => draft.replace(item, alternative)}>{t(TEXTS.replace)}</Button>}
      {item && (
        <Button variant="default" onClick={() => draft.setQuantity(item, 0)}>
          {t(TEXTS.remove)}
        </Button>
      )}
    </div>
  );
}
