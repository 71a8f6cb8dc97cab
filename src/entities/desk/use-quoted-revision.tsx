import { Alert } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { DeskBooking } from '@contract/api/desk-booking';
import type { Input, Output } from '@contract/api/index';
import { Row, Rows } from '@/components/rows';
import { ChangeSummary } from '@/entities/booking-view/change-summary';
import { WaiverBox } from '@/entities/booking-view/waiver-box';
import { OverriddenRules } from '@/entities/prices/overridden-rules';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import type { ApiError } from '@/lib/api-error';
import { useApi } from '@/lib/use-api';
import { QuoteRefusal } from './quote-refusal';

const TEXTS = {
  difference: { ru: 'Разница в цене', en: 'Difference in price' },
  none: { ru: 'нет', en: 'none' },
  doorsLost: {
    ru: 'Номер {doors} на новые даты занят, поэтому назначение снимется.',
    en: 'Room {doors} is taken on the new dates, so it will no longer be assigned.',
  },
  early: { ru: 'ранний заезд с {time}', en: 'the early check-in from {time}' },
  late: { ru: 'поздний выезд до {time}', en: 'the late check-out until {time}' },
  timesLost: {
    ru: 'На новый день не переносится и уходит из счёта: {times}.',
    en: 'Taken off the bill, and not carried to the new day: {times}.',
  },
  nightsTaken: {
    ru: 'Между гостями не успеют убрать, поэтому номер снимется с продажи и на ночь с {days}.',
    en: 'That leaves no time to clean between guests, so the room also goes off sale for the night of {days}.',
  },
} satisfies Texts;

export type Revision = Pick<Input<'POST /desk/booking/revise'>, 'rooms' | 'deal'>;

interface Handlers {
  /** Adds the booking's number and version. */
  send: (terms: Omit<Input<'POST /desk/booking/revise'>, 'number_booking' | 'version'>) => Promise<unknown>;
  /** The quote was refused before any price was shown. */
  onNoPrice?: (refusal: ApiError) => void;
}

export interface QuotedRevision {
  /** Only while it is the answer to what is now on the screen. */
  quote: Output<'POST /desk/booking/revise-quote'> | undefined;
  hasBeenPriced: boolean;
  /** `findings` goes at the end of the dialog, and `summary` beside its button. */
  findings: ReactNode;
  summary: ReactNode;
  save: (reason?: string) => Promise<unknown>;
}

/** Quotes a change of some rooms, or of the price, and saves it on the terms that were shown. Null asks nothing yet. */
export function useQuotedRevision(
  { number_booking, status }: Pick<DeskBooking['booking'], 'number_booking' | 'status'>,
  revision: Revision | null,
  { send, onNoPrice }: Handlers,
): QuotedRevision {
  const [t, format] = [useT(), useFormat()];
  const [waives, setWaives] = useState(false);
  const { data, error, isLoading, mutate } = useApi(
    'POST /desk/booking/revise-quote',
    revision && { number_booking, ...revision, waive_penalty: waives },
    { quiet: true, keepPreviousData: true, live: 'booking', onError },
  );
  const shown = error || !revision ? undefined : data;

  function onError(refusal: ApiError): void {
    if (!data) onNoPrice?.(refusal);
  }

  async function save(reason?: string): Promise<unknown> {
    const deal = revision?.deal && { ...revision.deal, reason };
    const terms = { total: shown?.price.total, penalty: shown?.penalty, waive_penalty: waives };
    try {
      return await send({ rooms: revision?.rooms, deal, ...terms });
    } catch (refusal) {
      void mutate();
      throw refusal;
    }
  }

  const timesLost = [...new Set(shown?.times_lost.map(({ edge, time }) => t(TEXTS[edge], { time })))].join(', ');
  const findings = shown ? (
    <>
      <OverriddenRules rules={shown.overridden} />
      {shown.doors_lost.length > 0 && (
        <Alert color="yellow">{t(TEXTS.doorsLost, { doors: shown.doors_lost.join(', ') })}</Alert>
      )}
      {timesLost && <Alert color="yellow">{t(TEXTS.timesLost, { times: timesLost })}</Alert>}
      {shown.nights_taken.length > 0 && (
        <Alert>{t(TEXTS.nightsTaken, { days: shown.nights_taken.map((night) => format.day(night)).join(', ') })}</Alert>
      )}
      <Rows>
        <Row label={t(TEXTS.difference)}>
          {shown.difference === 0
            ? t(TEXTS.none)
            : (shown.difference < 0 ? '−' : '+') + format.money(Math.abs(shown.difference))}
        </Row>
      </Rows>
      {(waives || shown.penalty > 0) && <WaiverBox checked={waives} onChange={setWaives} />}
    </>
  ) : (
    revision && <QuoteRefusal error={error} />
  );
  return {
    quote: isLoading ? undefined : shown,
    hasBeenPriced: data !== undefined,
    findings,
    summary: shown && <ChangeSummary quote={shown} hasArrived={status === 'checked_in'} />,
    save,
  };
}
