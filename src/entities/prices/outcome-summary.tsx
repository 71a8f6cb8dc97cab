import { Fragment, type ReactNode } from 'react';
import type { Outcome } from '@contract/api/bookings';
import type { Kopecks } from '@contract/money';
import { may } from '@contract/permissions';
import { MONEY_WORDS } from '@contract/statement';
import { TapShield } from '@/components/tap-shield';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useUser } from '@/lib/user';
import { Converted } from './currency';
import styles from './outcome-summary.module.css';

const TEXTS = {
  youGetBack: { ru: 'Вернём вам', en: 'You get back' },
  guestGetsBack: { ru: 'Вернуть гостю', en: 'The guest gets back' },
  now: { ru: 'К оплате сейчас', en: 'To pay now' },
  hotel: { ru: 'К оплате в отеле', en: 'To pay at the hotel' },
  thenAtHotel: { ru: 'Потом в отеле', en: 'Then at the hotel' },
  invoice: { ru: 'К оплате по счёту', en: 'To pay by invoice' },
  room: { ru: 'На счёт номера', en: 'On the room bill' },
  nothing: { ru: 'Платить ничего не нужно', en: 'Nothing to pay' },
  settled: { ru: 'Ни доплаты, ни возврата', en: 'Nothing to pay or refund' },
  total: { ru: 'Итого {sum}', en: 'Total {sum}' },
  penalty: { ru: 'Удержим {sum}', en: 'Penalty {sum}' },
  paid: { ru: 'Оплачено {sum}', en: 'Paid {sum}' },
  points: { ru: 'Вернём {n, number} GR', en: '{n, number} GR returned' },
  cancelling: { ru: 'При отмене удерживается {sum}', en: 'Cancelling costs {sum}' },
  promoLost: { ru: 'Скидка по промокоду снимается. {reason}.', en: 'The promo code’s discount is removed. {reason}.' },
} satisfies Texts;

/** When or where what is left gets paid. */
export type PayWhen = 'now' | 'later' | 'hotel' | 'invoice' | 'room';

interface OutcomeSummaryProps {
  /** From the quote that the command will check. */
  outcome: Partial<Outcome>;
  when?: PayWhen;
  /** The part of what is left that is paid now. The rest is paid at the hotel. */
  prepayment?: Kopecks;
  /** Words that lead up to the sums. */
  lead?: string;
  /** The price of all that is, or stays, booked or ordered. */
  total?: Kopecks;
  /** What cancelling it straight afterwards would cost. */
  cancelling?: Kopecks;
  /** More small print. */
  notes?: readonly (string | false | null | undefined)[];
}

/** What a button does to the guest's money. It stands beside every such button, and holds it back while it is new. */
export function OutcomeSummary({
  outcome,
  lead,
  when = 'later',
  prepayment,
  total,
  cancelling = 0,
  notes = [],
}: OutcomeSummaryProps): ReactNode {
  const [t, format, isStaff] = [useT(), useFormat(), may(useUser(), 'desk')];
  const { to_pay = 0, refund = 0, penalty = 0, paid = 0, points_returned = 0, promo_lost_reason } = outcome;
  const byCompany = when === 'later' ? (outcome.company_to_pay ?? 0) : 0;
  const sums = [
    { label: MONEY_WORDS.company_due, amount: byCompany },
    { label: when === 'later' ? MONEY_WORDS.due : TEXTS[when], amount: prepayment ?? to_pay - byCompany },
    { label: TEXTS.thenAtHotel, amount: to_pay - (prepayment ?? to_pay) },
    { label: isStaff ? TEXTS.guestGetsBack : TEXTS.youGetBack, amount: refund },
  ].filter(({ amount }) => amount > 0);
  const details = [
    total !== undefined && total !== to_pay && t(TEXTS.total, { sum: format.money(total) }),
    paid > 0 && t(TEXTS.paid, { sum: format.money(paid) }),
    points_returned > 0 && t(TEXTS.points, { n: points_returned }),
    ...notes,
    cancelling > 0 && t(TEXTS.cancelling, { sum: format.money(cancelling) }),
  ].filter(Boolean);
  const warning = penalty > 0 && t(TEXTS.penalty, { sum: format.money(penalty) });

  return (
    <div data-outcome className={styles.outcome} aria-live="polite">
      {lead && <p className={styles.lead}>{lead}</p>}
      {sums.length === 0 && <strong className={styles.sum}>{t(paid > 0 ? TEXTS.settled : TEXTS.nothing)}</strong>}
      {sums.length > 0 && (
        <dl className={styles.sums}>
          {sums.map(({ label, amount }) => (
            <div key={label.en}>
              <dt>{t(label)}</dt>
              <dd>
                <strong className={styles.sum}>
                  {format.money(amount)}
                  <Converted amount={amount} />
                </strong>
              </dd>
            </div>
          ))}
        </dl>
      )}
      {(warning || details.length > 0) && (
        <p className={styles.details}>
          {warning && <b>{warning}</b>}
          {details.map((detail, index) => (
            <Fragment key={index}>
              {(warning || index > 0) && ' · '}
              <span>{detail}</span>
            </Fragment>
          ))}
        </p>
      )}
      {promo_lost_reason && <p className={styles.details}>{t(TEXTS.promoLost, { reason: promo_lost_reason })}</p>}
      <TapShield key={[to_pay, prepayment, refund, penalty, total, cancelling].join()} />
    </div>
  );
}
