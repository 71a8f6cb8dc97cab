import { Button } from '@mantine/core';
import { ArrowRight } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useState } from 'react';
import type { Booking, ChangeQuote } from '@contract/api/bookings';
import { ActionBar } from '@/components/action-bar';
import { Panel, WithAside } from '@/components/page';
import { Loading } from '@/components/states';
import { OverriddenRules } from '@/entities/prices/overridden-rules';
import { PriceRows } from '@/entities/prices/price-rows';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { type ApiError, isRefusal } from '@/lib/api-error';
import { commit, useResumed } from '@/lib/commit';
import { notices } from '@/lib/notices';
import { scrollToTop } from '@/lib/scroll';
import { useAction } from '@/lib/use-action';
import { useApi } from '@/lib/use-api';
import { ChangeComparison } from './change-comparison';
import { deletedRooms } from './change-draft';
import { ChangeEditor } from './change-editor';
import { ChangeSummary, termsSeen } from './change-summary';
import styles from './change.module.css';
import { refreshBookings, RESULTS } from './results';
import tripStyles from './trip.module.css';
import { useChangeDraft } from './use-change-draft';
import { WaiverBox } from './waiver-box';

const TEXTS = {
  choose: { ru: 'Выберите, что изменить', en: 'Choose what to change' },

  compare: { ru: 'Сравнить', en: 'Compare' },
  confirm: { ru: 'Подтвердить', en: 'Confirm' },
  toPayment: { ru: 'К оплате', en: 'Go to payment' },
  newPrice: { ru: 'Новая стоимость', en: 'The new price' },
  kept: {
    ru: 'Ночи, которые вы не меняли, остаются по прежней цене.',
    en: 'Nights you have not changed keep their price.',
  },
  prepay: {
    ru: 'Изменение вступит в силу после оплаты, на неё есть 30 минут. До тех пор действует прежняя бронь.',
    en: 'The change takes effect once it is paid, and you have 30 minutes. Until then your booking stays as it is.',
  },
} satisfies Texts;

interface ChangeBookingProps {
  booking: Booking;
  /** The change is made, waits for payment, or was given up. */
  onDone: () => void;
}

interface LiveOutcomeProps {
  quote: ChangeQuote | undefined;
  error: ApiError | undefined;
  hasArrived: boolean;
}

function LiveOutcome({ quote, error, hasArrived }: LiveOutcomeProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  if (error) {
    return (
      <p role="alert" className={styles.problem}>
        {error.message}
      </p>
    );
  }
  if (!quote?.is_same) return quote && <ChangeSummary quote={quote} hasArrived={hasArrived} />;
  return (
    <>
      <strong>{format.money(quote.price.total)}</strong>
      <small>{t(TEXTS.choose)}</small>
    </>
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
  const aside = (
    <Panel title={t(TEXTS.newPrice)}>
      <OverriddenRules rules={quote.overridden} />
      <PriceRows price={quote.price} />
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
  const { version, draft, edit, isReviewing, review, leaveReview } = useChangeDraft(latest);
  const [isWaived, setWaived] = useState(false);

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

  const options = { about: 'booking', failure: RESULTS.notChanged, draft: latest.number_booking } as const;
  async function settle(changing: Promise<Booking>): Promise<void> {
    try {
      const changed = await changing.finally(refreshBookings);
      if (!changed.pending_change) notices.success(RESULTS.changed);
      onDone();
    } catch (refusal) {
      if (isRefusal(refusal, 'stale_version')) onOutdated();
      else void reply.mutate();
      throw refusal;
    }
  }
  const confirm = useAction(() => {
    const request = { ...common, changed: draft, version, ...(quote && termsSeen(quote)) };
    return settle(commit('POST /booking/changebooking', request, options));
  });
  if (useResumed('POST /booking/changebooking', options, settle)) return <Loading />;

  const hasPenalty = isWaived || latest.rooms.some(({ terms }) => terms.free_until === null && terms.penalty > 0);
  return (
    <>
      {isReviewing && quote ? (
        <Review booking={latest} quote={quote}>
          {hasPenalty && latest.status === 'confirmed' && <WaiverBox checked={isWaived} onChange={setWaived} />}
        </Review>
      ) : (
        <ChangeEditor booking={latest} draft={draft} priced={quote?.price.rooms ?? []} onChange={edit} />
      )}
      <ActionBar summary={<LiveOutcome quote={quote} error={error} hasArrived={latest.status === 'checked_in'} />}>
        <Button size="lg" variant="default" className={styles.step} onClick={isReviewing ? leaveReview : onDone}>
          {t(COMMON.back)}
        </Button>
        {isReviewing ? (
          <Button
            key="confirm"
            size="lg"
            className={styles.step}
            disabled={!isReady}
            loading={confirm.isBusy}
            onClick={() => confirm.run()}
          >
            {t(quote?.prepay ? TEXTS.toPayment : TEXTS.confirm)}
          </Button>
        ) : (
          <Button size="lg" className={styles.step} disabled={!isReady} rightSection={<ArrowRight />} onClick={review}>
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
