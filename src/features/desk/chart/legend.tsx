import type { ReactNode } from 'react';
import { STATUSES } from '@/entities/desk/status-badge';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { KEYS_HINT_ID } from './bar-view';
import bars from './bars.module.css';
import styles from './chart-page.module.css';
import { WORDS } from './words';

const TEXTS = {
  numbers: {
    ru: 'В строке категории — свободные номера и цена.',
    en: 'A category’s row shows its free rooms and price.',
  },
  drag: {
    ru: 'Бронь можно перетащить или растянуть. Для новой проведите по свободным ночам.',
    en: 'Drag or stretch a stay, or drag over empty nights to book.',
  },
  touch: { ru: 'Сначала задержите палец.', en: 'Press and hold first.' },
  keys: { ru: 'С клавиатуры бронь можно взять пробелом.', en: 'Space picks a stay up.' },
} satisfies Texts;

const PAINTS = [
  ...(['checked_in', 'confirmed', 'held', 'checked_out'] as const).map((kind) => ({ kind, name: STATUSES[kind].name })),
  ...(['planned', 'overdue', 'outage', 'feed'] as const).map((kind) => ({ kind, name: WORDS[kind] })),
];

export function Legend(): ReactNode {
  const t = useT();
  const hasChannels = useHotel().features.includes('channels');
  return (
    <ul className={styles.legend}>
      {PAINTS.filter(({ kind }) => kind !== 'feed' || hasChannels).map(({ kind, name }) => (
        <li key={kind} className={styles.paint}>
          <i className={bars.paint} data-kind={kind} />
          {t(name)}
        </li>
      ))}
      <li>
        <span className={styles.numbers}>{t(TEXTS.numbers)}</span> {t(TEXTS.drag)}{' '}
        <span className={styles.touch}>{t(TEXTS.touch)}</span>{' '}
        <span id={KEYS_HINT_ID} className={styles.keys}>
          {t(TEXTS.keys)}
        </span>
      </li>
    </ul>
  );
}
