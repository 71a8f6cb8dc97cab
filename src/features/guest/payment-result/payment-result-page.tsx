import { Button, Loader } from '@mantine/core';
import { Check, CircleHelp, Undo2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Navigate, useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import { Panel } from '@/components/page';
import { PayPanel } from '@/entities/payments/pay-panel';
import { DemoBank } from '@/entities/payments/payment-progress';
import { pageBeforeProvider } from '@/entities/payments/provider-page';
import { useNewCard } from '@/entities/payments/use-new-card';
import { usePaymentCheck } from '@/entities/payments/use-payment';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import type { ApiError } from '@/lib/api-error';
import { useHotel } from '@/lib/hotel';
import { useUser } from '@/lib/user';
import styles from './payment-result-page.module.css';

const TEXTS = {
  waiting: { ru: 'Ждём ответа банка', en: 'Waiting for the bank' },
  waitingHint: {
    ru: 'Обычно это занимает несколько секунд. Страница обновится сама.',
    en: 'It usually takes a few seconds. This page will update automatically.',
  },
  succeeded: { ru: 'Оплата прошла', en: 'Payment received' },
  succeededHint: { ru: 'Спасибо! Мы получили {sum}.', en: 'Thank you! We have received {sum}.' },
  returned: { ru: 'Мы возвращаем платёж', en: 'We are refunding this payment' },
  failed: { ru: 'Оплата не прошла', en: 'The payment did not go through' },
  failedHint: {
    ru: 'Откройте своё бронирование или заказ и попробуйте ещё раз.',
    en: 'Open your booking or order, and try again.',
  },
  unknown: { ru: 'Платёж не найден', en: 'We cannot find this payment' },
  unknownHint: {
    ru: 'Оплачено ли бронирование или заказ, видно на их странице.',
    en: 'You can see whether it has been paid on your booking or order page.',
  },
  cardSaved: { ru: 'Карта сохранена', en: 'Card saved' },
  cardSavedHint: {
    ru: 'Теперь для оплаты хватит её четырёх последних цифр.',
    en: 'Its last four digits are now all you need to pay.',
  },
  cardFailed: { ru: 'Карта не сохранена', en: 'The card was not saved' },
  cardFailedHint: {
    ru: 'Банк не подтвердил её. Попробуйте другую.',
    en: 'The bank did not confirm it. Try another one.',
  },
  elsewhere: {
    ru: 'Эту страницу можно закрыть и вернуться к экрану, на котором вы начали.',
    en: 'You can close this page and go back to the screen where you began.',
  },
  booking: { ru: 'К бронированию', en: 'Go to the booking' },
  order: { ru: 'К заказу', en: 'Go to the order' },
  bookings: { ru: 'К моим бронированиям', en: 'Go to my bookings' },
  home: { ru: 'На главную', en: 'Go to the home page' },
  profile: { ru: 'В профиль', en: 'Go to my profile' },
} satisfies Texts;

const MARKS = { waiting: <Loader />, good: <Check />, bad: <X />, returned: <Undo2 />, unknown: <CircleHelp /> };

interface VerdictProps {
  mark: keyof typeof MARKS;
  title: string;
  hint: string;
  children?: ReactNode;
}

function Verdict({ mark, title, hint, children }: VerdictProps): ReactNode {
  return (
    <div className={styles.page}>
      <p className={styles.hotel}>{useHotel().name}</p>
      <Panel className={styles.sheet}>
        <div className={styles.verdict} aria-live="polite">
          <span className={styles.mark} data-mark={mark}>
            {MARKS[mark]}
          </span>
          <h1>{title}</h1>
          <p>{hint}</p>
        </div>
        {children}
      </Panel>
    </div>
  );
}

function WayOn({ to, label, isMain }: { to: string; label: string; isMain?: boolean }): ReactNode {
  return (
    <Button component={Link} to={to} replace size="lg" variant={isMain ? 'filled' : 'default'}>
      {label}
    </Button>
  );
}

/** With no payment to ask about, the page never claims that one succeeded. */
function NoPayment({ hasFailed }: { hasFailed?: boolean }): ReactNode {
  const [t, user] = [useT(), useUser()];
  const state = hasFailed ? 'failed' : 'unknown';
  return (
    <Verdict mark={hasFailed ? 'bad' : 'unknown'} title={t(TEXTS[state])} hint={t(TEXTS[`${state}Hint`])}>
      <WayOn isMain to={user ? '/' : '/noregprofile'} label={t(user ? TEXTS.home : TEXTS.bookings)} />
    </Verdict>
  );
}

const isFinal = (error: ApiError | undefined): boolean => error !== undefined && !error.isOutcomeUnknown;

function PaymentResult({ order }: { order: string }): ReactNode {
  const t = useT();
  const format = useFormat();
  const user = useUser();
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const { data: payment, error } = usePaymentCheck(order);
  const waiting = { mark: 'waiting', title: t(TEXTS.waiting), hint: error?.message ?? t(TEXTS.waitingHint) } as const;
  if (!payment) return isFinal(error) ? <NoPayment /> : <Verdict {...waiting} />;

  // The provider has one return address for every outcome, so arriving at /payment/success proves nothing.
  const { status, kind, number, amount, message } = payment;
  const rightPath = status === 'failed' || status === 'returned' ? '/payment/fail' : '/payment/success';
  if (pathname !== rightPath) return <Navigate replace to={rightPath + search} />;

  const ownPage =
    kind === 'order' ? '/orders/index' : user ? `/profile/booking/${number}` : `/noregprofile?number=${number}`;
  const next = pageBeforeProvider() ?? ownPage;
  const wayOn =
    number === null ? (
      <p className={styles.elsewhere}>{t(TEXTS.elsewhere)}</p>
    ) : (
      <WayOn to={next} label={t(TEXTS[kind])} isMain={status === 'succeeded'} />
    );
  if (status === 'succeeded') {
    return (
      <Verdict mark="good" title={t(TEXTS.succeeded)} hint={t(TEXTS.succeededHint, { sum: format.money(amount) })}>
        {wayOn}
      </Verdict>
    );
  }
  if (status === 'failed' || status === 'returned') {
    return (
      <Verdict mark={status === 'failed' ? 'bad' : status} title={t(TEXTS[status])} hint={message ?? ''}>
        {status === 'failed' && number !== null && (
          <div className={styles.retry}>
            <PayPanel
              kind={kind}
              number={number}
              isOwnShare={payment.own_share}
              onPaid={() => void navigate(next, { replace: true })}
            />
          </div>
        )}
        {wayOn}
      </Verdict>
    );
  }
  return (
    <Verdict {...waiting}>
      <DemoBank payment={payment} />
      {wayOn}
    </Verdict>
  );
}

function CardResult({ cardId }: { cardId: number }): ReactNode {
  const t = useT();
  const { data: card, error } = useNewCard(cardId);
  const status = card?.status ?? (isFinal(error) ? 'failed' : 'pending');
  const state = ({ pending: 'waiting', saved: 'cardSaved', failed: 'cardFailed' } as const)[status];
  const mark = ({ pending: 'waiting', saved: 'good', failed: 'bad' } as const)[status];
  return (
    <Verdict mark={mark} title={t(TEXTS[state])} hint={t(TEXTS[`${state}Hint`])}>
      <WayOn to="/profile/index" label={t(TEXTS.profile)} isMain={status !== 'pending'} />
    </Verdict>
  );
}

/** Where the provider sends a guest back: /payment/success and /payment/fail. */
export function PaymentResultPage(): ReactNode {
  const [query] = useSearchParams();
  const { pathname } = useLocation();
  const [order, cardId] = [query.get('order'), Number(query.get('card'))];
  if (order) return <PaymentResult order={order} />;
  return cardId > 0 ? <CardResult cardId={cardId} /> : <NoPayment hasFailed={pathname === '/payment/fail'} />;
}
