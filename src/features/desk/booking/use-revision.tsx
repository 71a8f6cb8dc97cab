import { Alert } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { DeskBooking } from '@contract/api/desk-booking';
import type { Input, Output } from '@contract/api/index';
import { Row, Rows } from '@/components/rows';
import { ChangeSummary } from '@/entities/booking-view/change-summary';
import { WaiverBox } from '@/entities/booking-view/waiver-box';
import { QuoteRefusal } from '@/entities/desk/quote-refusal';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useApi } from '@/lib/use-api';
import { useCommand } from './use-command';

const TEXTS = {
  difference: { ru: 'Разница в цене', en: 'Difference in price' },
  doorsLost: {
    ru: 'Номер {doors} на новые даты занят, поэтому назначение снимется.',
    en: 'Room {doors} is taken on the new dates, so it will no longer be assigned.',
  },
  nightsTaken: {
    ru: 'Между гостями не успеют убрать, поэтому номер снимется с продажи и на ночь с {days}.',
    en: 'That leaves no time to clean between guests, so the room also goes off sale for the night of {days}.',
  },
} satisfies Texts;

export type Revision = Pick<Input<'POST /desk/booking/revise'>, 'rooms' | 'deal'>;

interface Revising {
  /** Only while it is the answer to what is now on the screen. */
  quote: Output<'POST /desk/booking/revise-quote'> | undefined;
  /** A dialog's first and last lines, and what stands beside its button. */
  news: ReactNode;
  findings: ReactNode;
  summary: ReactNode;
  save: (reason?: string) => Promise<unknown>;
}

/** Quotes a change of some rooms, or of the price, and saves it on the terms that were shown. Null asks nothing yet. */
export function useRevision(page: DeskBooking, revision: Revision | null): Revising {
  const [t, format] = [useT(), useFormat()];
  const { send, news } = useCommand(page);
  const [waives, setWaives] = useState(false);
  const { number_booking, status } = page.booking;
  const { data, error, isLoading, mutate } = useApi(
    'POST /desk/booking/revise-quote',
    revision && { number_booking, ...revision, waive_penalty: waives },
    { quiet: true, keepPreviousData: true, live: 'booking' },
  );
  const shown = error || !revision ? undefined : data;

  async function save(reason?: string): Promise<unknown> {
    const deal = revision?.deal && { ...revision.deal, reason };
    const terms = { total: shown?.price.total, penalty: shown?.penalty, waive_penalty: waives };
    try {
      return await send('POST /desk/booking/revise', { rooms: revision?.rooms, deal, ...terms });
    } catch (refusal) {
      void mutate();
      throw refusal;
    }
  }

  const findings = shown ? (
    <>
      {shown.doors_lost.length > 0 && (
        <Alert color="yellow">{t(TEXTS.doorsLost, { doors: shown.doors_lost.join(', ') })}</Alert>
      )}
      {shown.nights_taken.length > 0 && (
        <Alert>{t(TEXTS.nightsTaken, { days: shown.nights_taken.map((night) => format.day(night)).join(', ') })}</Alert>
      )}
      <Rows>
        <Row label={t(TEXTS.difference)}>
          {shown.difference < 0 ? '−' : '+'}
          {format.money(Math.abs(shown.difference))}
        </Row>
      </Rows>
      {(waives || shown.penalty > 0) && <WaiverBox checked={waives} onChange={setWaives} />}
    </>
  ) : (
    revision && <QuoteRefusal error={error} />
  );
  return {
    quote: isLoading ? undefined : shown,
    news,
    findings,
    summary: shown && <ChangeSummary quote={shown} hasArrived={status === 'checked_in'} />,
    save,
  };
}
