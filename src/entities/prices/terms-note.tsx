import { CircleCheck, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Terms } from '@contract/api/itinerary';
import { useFormat } from '@/i18n/format';
import { useT, type Texts } from '@/i18n/translate';
import styles from './terms-note.module.css';

const TEXTS = {
  freeUntil: { ru: 'Бесплатная отмена до {when}', en: 'Free cancellation until {when}' },
  free: { ru: 'Бесплатная отмена', en: 'Free cancellation' },
  penalty: { ru: 'При отмене удерживается {sum}', en: 'Cancelling costs {sum}' },
  later: { ru: 'Позже удерживается {sum}', en: 'After that it costs {sum}' },
  prepaid: { ru: 'Нужна предоплата', en: 'Paid in advance' },
  prepayment: { ru: 'Предоплата {sum}', en: '{sum} in advance' },
} satisfies Texts;

export function useTermsWords(): Record<'brief' | 'prepayment' | 'full', (terms: Terms) => string> {
  const t = useT();
  const format = useFormat();
  function brief({ free_until, penalty }: Terms): string {
    if (penalty === 0) return t(TEXTS.free);
    if (free_until === null) return t(TEXTS.penalty, { sum: format.money(penalty) });
    // A deadline at midnight reads better as the last minute of the day before.
    return t(TEXTS.freeUntil, {
      when: format.instant(format.time(free_until) === '00:00' ? free_until - 1 : free_until),
    });
  }
  /** Empty unless only a part is paid on booking. */
  function prepayment(terms: Terms): string {
    return terms.prepayment ? t(TEXTS.prepayment, { sum: format.money(terms.prepayment) }) : '';
  }

  function full(terms: Terms): string {
    const later =
      terms.free_until !== null && terms.penalty > 0 && t(TEXTS.later, { sum: format.money(terms.penalty) });
    return `${[brief(terms), later, terms.prepaid && t(TEXTS.prepaid), prepayment(terms)].filter(Boolean).join('. ')}.`;
  }
  return { brief, prepayment, full };
}

/** The cancellation terms that really apply to one room. */
export function TermsNote({ terms }: { terms: Terms }): ReactNode {
  return (
    <p className={styles.note}>
      {terms.free_until === null ? <Info /> : <CircleCheck color="var(--good)" />}
      {useTermsWords().full(terms)}
    </p>
  );
}
