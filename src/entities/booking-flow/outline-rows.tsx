import type { ReactNode } from 'react';
import type { BookingOutline } from '@contract/api/kiosks';
import { Row, Rows } from '@/components/rows';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';

const TEXTS = {
  number: { ru: 'Номер брони', en: 'Booking number' },
  dates: { ru: 'Даты', en: 'Dates' },
} satisfies Texts;

/** A booking that was made from this screen's draft on another. */
export function OutlineRows({ booking }: { booking: BookingOutline }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  return (
    <Rows>
      <Row label={t(TEXTS.number)}>{booking.number_booking}</Row>
      <Row label={t(TEXTS.dates)}>{format.dayRange(booking.start, booking.finish)}</Row>
      <Row label={t(COMMON.total)} look="total">
        {format.money(booking.total)}
      </Row>
    </Rows>
  );
}
