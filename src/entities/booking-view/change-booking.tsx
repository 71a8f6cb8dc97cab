import { Button } from '@mantine/core';
import { ArrowRight, TriangleAlert } from 'lucide-react';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import type { Booking, ChangeQuote } from '@contract/api/bookings';
import { ActionBar } from '@/components/action-bar';
import { Panel, WithAside } from '@/components/page';
import { Row } from '@/components/rows';
import { COMMON } from '@/i18n/common';
import { useFormat, type Format } from '@/i18n/format';
import { useT, type Texts } from '@/i18n/translate';
import { api } from '@/lib/api';
import { isRefusal, type ApiError } from '@/lib/api-error';
import { useIdempotencyKey } from '@/lib/idempotency';
import { notices } from '@/lib/notices';
import { scrollToTop } from '@/lib/scroll';
import { useAction } from '@/lib/use-action';
import { useApi } from '@/lib/use-api';
import { ChangeComparison } from './change-comparison';
import { deletedRooms, draftOf } from './change-draft';
import { ChangeEditor } from './change-editor';
import styles from './change.module.css';
import { OutcomeRows, WaiverBox } from './outcome-rows';
import { reportingFailure, RESULTS } from './results';
import tripStyles from './trip.module.css';

const TEXTS = {
  choose: { ru: 'Выберите, что изменить', en: 'Choose what to change' },
  dearer: { ru: 'Дороже на {sum}', en: '{sum} more' },
  cheaper: { ru: 'Дешевле на {sum}', en: '{sum} less' },
  samePrice: { ru: 'Цена не изменится', en: 'The same price' },
  compare: { ru: 'Сравнить', en: 'Compare' },
  confirm: { ru: 'Подтвердить', en: 'Confirm' },
  toPayment: { ru: 'К оплате', en: 'Go to payment' },
  money: { ru: 'Расчёт', en: 'The difference' },
  newTotal: { ru: 'Новая стоимость', en: 'New total' },
  kept: {
    ru: 'Ночи, которые вы не меняли, остаются по прежней цене.',
    en: 'Nights that you have not changed keep their price.',
  },
  prepay: {
    ru: 'Изменение вступит в силу после оплаты, на неё есть 30 минут. До тех пор действует прежняя бронь.',
    en: 'The change takes effect once it is paid, and you have 30 minutes. Until then your booking stays as it is.',
  },
  promoLost: {
    ru: 'Новая бронь не подходит под условия промокода, поэтому скидка по нему снимается.',
    en: "The new stay does not meet the promo code's conditions, so its discount is removed.",
  },
} satisfies Texts;

interface ChangeBookingProps {
  booking: Booking;
  /** The change is made, waits for payment, or was given up. */
  onDone: () => void;
}

function useDifferenceWords(format: Format): (quote: ChangeQuote) => string {
  const t = useT();
  return ({ difference, is_same }) => {
    if (difference === 0) return t(is_same ? TEXTS.choose : TEXTS.samePrice);
    return t(difference > 0 ? TEXTS.dearer : TEXTS.cheaper, { sum: format.money(Math.abs(difference)) });
  };
}

function LivePrice({ quote, error }: { quote: ChangeQuote | undefined; error: ApiError | undefined }): ReactNode {
  const format = useFormat();
  const describe = useDifferenceWords(format);
  return (
    <div aria-live="polite">
      {error && <p className={styles.problem}>{error.message}</p>}
      {!error && quote && (
        <>
          <strong>{format.money(quote.price.total)}</strong>
          <small>{describe(quote)}</small>
        </>
      )}
    </div>
  );
}

function Review({
  booking,
  quote,
  children,
}: {
  booking: Booking;
  quote: ChangeQuote;
  children: ReactNode;
}): ReactNode {
  const t = useT();
  const format = useFormat();
  const describe = useDifferenceWords(format);
  const aside = (
    <Panel title={t(TEXTS.money)}>
      <OutcomeRows quote={quote}>
        <Row label={t(TEXTS.newTotal)} hint={describe(quote)}>
          {format.money(quote.price.total)}
        </Row>
      </OutcomeRows>
      {quote.promo_lost && (
        <p className={tripStyles.callout}>
          <TriangleAlert color="var(--warn)" />
          {t(TEXTS.promoLost)}
        </p>
      )}
      <p className={tripStyles.fine}>{t(TEXTS.kept)}</p>
      {quote.prepay && <p className={tripStyles.fine}>{t(TEXTS.prepay)}</p>}
      {children}
    </Panel>
  );
  return (
    <WithAside aside={aside}>
      <Panel>
        <ChangeComparison old={booking} next={quote.price} />
      </Panel>
    </WithAside>
  );
}

function ChangeSteps({
  booking: latest,
  onDone,
  onOutdated,
}: ChangeBookingProps & { onOutdated: () => void }): ReactNode {
  const t = useT();
  // The draft belongs to the booking as it was when editing began, and the server is told that version.
  const [version] = useState(latest.version);
  const [draft, setDraft] = useState(() => draftOf(latest));
  const [isReviewing, setReviewing] = useState(false);
  const [isWaived, setWaived] = useState(false);
  const keys = useIdempotencyKey();
  useLayoutEffect(scrollToTop, [isReviewing]);

  const common = {
    number_booking: latest.number_booking,
    deleted: deletedRooms(latest, draft),
    ...(isWaived && { waive_penalty: true }),
  };
  const reply = useApi(
    'POST /booking/mypricebooking',
    { ...common, ...draft },
    { quiet: true, keepPreviousData: true },
  );
  const { data: quote, error } = reply;
  const isReady = quote !== undefined && !quote.is_same && !error && !reply.isValidating;

  const confirm = useAction(async () => {
    const request = { ...common, changed: draft, version, total: quote?.price.total, penalty: quote?.penalty };
    try {
      const call = api('POST /booking/changebooking', request, { quiet: true, idempotencyKey: keys.keyFor(request) });
      if (!(await reportingFailure(RESULTS.notChanged, call)).pending_change) notices.success(RESULTS.changed);
      onDone();
    } catch (refusal) {
      if (isRefusal(refusal, 'stale_version')) onOutdated();
      else void reply.mutate();
      throw refusal;
    }
  });

  const hasPenalty = isWaived || latest.rooms.some(({ terms }) => terms.free_until === null && terms.penalty > 0);
  return (
    <>
      {isReviewing && quote ? (
        <Review booking={latest} quote={quote}>
          {hasPenalty && latest.status === 'confirmed' && <WaiverBox checked={isWaived} onChange={setWaived} />}
        </Review>
      ) : (
        <ChangeEditor
          booking={latest}
          draft={draft}
          priced={quote?.price.rooms ?? []}
          onChange={(changes) => setDraft({ ...draft, ...changes })}
        />
      )}
      <ActionBar summary={<LivePrice quote={quote} error={error} />}>
        <Button
          size="lg"
          variant="default"
          className={styles.step}
          onClick={isReviewing ? () => setReviewing(false) : onDone}
        >
          {t(COMMON.back)}
        </Button>
        {isReviewing ? (
          <Button
            size="lg"
            className={styles.step}
            disabled={!isReady}
            loading={confirm.isBusy}
            onClick={() => confirm.run()}
          >
            {t(quote?.prepay ? TEXTS.toPayment : TEXTS.confirm)}
          </Button>
        ) : (
          <Button
            size="lg"
            className={styles.step}
            disabled={!isReady}
            rightSection={<ArrowRight />}
            onClick={() => setReviewing(true)}
          >
            {t(TEXTS.compare)}
          </Button>
        )}
      </ActionBar>
    </>
  );
}

/** The children of a `Page`: first the editor, then old and new side by side. Guests and staff share it. */
export function ChangeBooking(props: ChangeBookingProps): ReactNode {
  const [attempt, setAttempt] = useState(0);
  return <ChangeSteps key={attempt} {...props} onOutdated={() => setAttempt(attempt + 1)} />;
}
