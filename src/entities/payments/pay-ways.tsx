import { CreditCard, QrCode, WalletCards } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { AmountDue } from '@contract/api/payments';
import { type Choice, Choices } from '@/components/choices';
import { Problem } from '@/components/problem';
import { Loading } from '@/components/states';
import { TapShield } from '@/components/tap-shield';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { platform } from '@/lib/platform';
import { useApi } from '@/lib/use-api';
import { useUser } from '@/lib/user';
import { useCardLabels } from './card-labels';
import { PayByCard } from './pay-by-card';
import { PayByQr } from './pay-by-qr';
import { PayBySavedCard } from './pay-by-saved-card';
import styles from './pay-panel.module.css';
import type { Subject } from './use-payment';

const TEXTS = {
  way: { ru: 'Способ оплаты', en: 'Payment method' },
  sbp: { ru: 'По QR-коду', en: 'By QR code' },
  sbpHint: { ru: 'СБП, со своего телефона', en: 'SBP, on your own phone' },
  card: { ru: 'Картой', en: 'By card' },
  cardHint: { ru: 'На странице банка', en: 'On the bank’s page' },
  none: {
    ru: 'Эту сумму нельзя оплатить онлайн. Обратитесь, пожалуйста, к администратору.',
    en: 'This amount cannot be paid online. Please ask at reception.',
  },
  part: {
    ru: 'Сумма больше лимита одного платежа, поэтому платить придётся частями. Сейчас — {sum}.',
    en: 'The amount is over the limit for one payment, so it is taken in parts. This one is {sum}.',
  },
} satisfies Texts;

/** A number is a saved card's id. */
type Way = 'sbp' | 'card' | number;

export function PayWays({ subject, due }: { subject: Subject; due: AmountDue }): ReactNode {
  const t = useT();
  const format = useFormat();

  const { features } = useHotel();
  const canSave = useUser()?.role === 'guest' && features.includes('saved-cards');
  const saved = useApi('GET /paycard/getcard', canSave ? undefined : null, { quiet: true });
  const cards = saved.data ?? [];
  const labelsOf = useCardLabels(cards);
  // Nobody should have to type a card on a screen that others use.
  const [chosen, choose] = useState<Way>(platform.mode === 'kiosk' || platform.mode === 'desk' ? 'sbp' : 'card');

  const options = due.methods.flatMap(({ method }): Choice<Way>[] =>
    method === 'sbp'
      ? [{ value: method, label: t(TEXTS.sbp), hint: t(TEXTS.sbpHint), icon: QrCode }]
      : [
          { value: method, label: t(TEXTS.card), hint: t(TEXTS.cardHint), icon: CreditCard },
          ...cards
            .filter((card) => card.status === 'active')
            .map((card) => ({ value: card.card_id, ...labelsOf(card), icon: WalletCards })),
        ],
  );
  const way = [chosen, 'card' as const, 'sbp' as const].find((one) => options.some(({ value }) => value === one));
  const amount = due.methods.find(({ method }) => method === (way === 'sbp' ? 'sbp' : 'card'))?.amount;
  // Wait for the saved cards: added later, their row would move the Pay button as the guest taps it.
  if (canSave && !saved.data && !saved.error) return <Loading />;
  if (way === undefined || amount === undefined) return <Problem>{due.unavailable ?? t(TEXTS.none)}</Problem>;

  return (
    <>
      {options.length > 1 && <Choices hideLabel label={t(TEXTS.way)} options={options} value={way} onChange={choose} />}
      {amount < due.due && <p className={styles.note}>{t(TEXTS.part, { sum: format.money(amount) })}</p>}
      {/* A new sum or a new hold is a new payment. */}
      <div key={`${way} ${due.due} ${due.hold_until}`} className={styles.way}>
        <TapShield />
        {way === 'sbp' && <PayByQr subject={subject} amount={amount} />}
        {way === 'card' && <PayByCard subject={subject} amount={amount} canSave={canSave} />}
        {typeof way === 'number' && <PayBySavedCard subject={subject} amount={amount} cardId={way} />}
      </div>
    </>
  );
}
