import { Banknote, Clock, ConciergeBell, KeyRound, type LucideIcon, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LooseEnd } from '@contract/api/departure';
import type { Text } from '@contract/language';
import { useFormat } from '@/i18n/format';
import { useT } from '@/i18n/translate';
import styles from './check-out.module.css';
import type { OpenedProps } from './room-props';

const LOOSE_ENDS: Record<LooseEnd, { icon: LucideIcon; before: Text; after: Text }> = {
  deposit: {
    icon: Banknote,
    before: {
      ru: 'Залог {sum} вернёт администратор: мы позовём его, когда вы оформите выезд.',
      en: 'Reception returns your deposit of {sum}. We will call them when you check out.',
    },
    after: { ru: 'Залог {sum} вернёт администратор.', en: 'Reception will return your deposit of {sum}.' },
  },
  refund: {
    icon: Undo2,
    before: {
      ru: 'Переплату {sum} мы вернём: оплаченное онлайн — тем же способом, остальное — через администратора.',
      en: 'We will refund {sum}: anything paid online goes back the same way, and reception will return the rest.',
    },
    after: { ru: 'Переплату {sum} вернёт администратор.', en: 'Reception will hand back the {sum} that you overpaid.' },
  },
  orders: {
    icon: ConciergeBell,
    before: {
      ru: 'У вас есть невыполненные заказы. Выезд их не отменяет: мы позовём администратора, чтобы решить, как с ними быть.',
      en: 'You have open orders, and checking out does not cancel them. We will call reception to sort them out with you.',
    },
    after: {
      ru: 'Невыполненные заказы остаются в силе. Администратор оставит или отменит их, как вы скажете.',
      en: 'Your open orders still stand. Reception will keep or cancel them, as you wish.',
    },
  },
  overstay: {
    icon: Clock,
    before: {
      ru: 'День выезда уже прошёл, и лишних ночей в счёте пока нет. Его проверит администратор.',
      en: 'Your departure date has passed, and the extra nights are not on the bill yet. Reception will check it.',
    },
    after: {
      ru: 'Вы выехали позже срока, поэтому администратор проверит счёт.',
      en: 'You left after your departure date, so reception will check the bill.',
    },
  },
  key: {
    icon: KeyRound,
    before: { ru: 'Ключ нужно будет оставить на ресепшене.', en: 'You will need to leave your key at reception.' },
    after: { ru: 'Оставьте, пожалуйста, ключ на ресепшене.', en: 'Please leave your key at reception.' },
  },
  key_box: {
    icon: KeyRound,
    before: {
      ru: 'Перед выездом верните ключ в ключницу.',
      en: 'Put the key back in the key box before you check out.',
    },
    after: {
      ru: 'Проверьте, пожалуйста, что ключ в ключнице.',
      en: 'Please make sure the key is back in the key box.',
    },
  },
};

export function Note({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }): ReactNode {
  return (
    <p className={styles.note}>
      <Icon />
      <span>{children}</span>
    </p>
  );
}

/** What reception has to settle, and how. */
export function LooseEnds({
  ends,
  hasLeft,
}: {
  ends: OpenedProps['opened']['loose_ends'];
  hasLeft?: boolean;
}): ReactNode {
  const [t, format] = [useT(), useFormat()];
  return ends.map(({ kind, amount }) => (
    <Note key={kind} icon={LOOSE_ENDS[kind].icon}>
      {t(LOOSE_ENDS[kind][hasLeft ? 'after' : 'before'], { sum: format.money(amount ?? 0) })}
    </Note>
  ));
}
