import { Clock, TicketX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Quote } from '@contract/api/search';
import { Panel } from '@/components/page';
import { Picture } from '@/components/picture';
import { Converted, CurrencySelect } from '@/entities/prices/currency';
import { PriceRows } from '@/entities/prices/price-rows';
import { TermsNote } from '@/entities/prices/terms-note';
import type { ItineraryDraft } from '@/entities/stay-pickers/draft';
import { describeParties } from '@/entities/stay-pickers/stay-words';
import { useIsWalkIn } from '@/entities/stay-pickers/use-walk-in';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import styles from './booking.module.css';

const TEXTS = {
  times: { ru: 'Заезд с {checkIn}, выезд до {checkOut}.', en: 'Check-in from {checkIn}, check-out by {checkOut}.' },
  timesNow: { ru: 'Заезд сейчас, выезд до {checkOut}.', en: 'Check-in now, check-out by {checkOut}.' },
} satisfies Texts;

/** What is about to be booked, at what price and on what terms. */
export function Summary({ quote, itinerary }: { quote: Quote; itinerary: ItineraryDraft }): ReactNode {
  const t = useT();
  const format = useFormat();
  const hotel = useHotel();
  const isWalkIn = useIsWalkIn(itinerary.start);
  return (
    <Panel
      title={format.dayRange(itinerary.start, itinerary.finish)}
      actions={<CurrencySelect />}
      className={styles.summary}
    >
      {quote.rooms.map((room) => (
        <div key={room.position} className={styles.chosen}>
          <Picture src={room.photo} ratio="4 / 3" className={styles.rounded} />
          <p>
            <strong>{room.category_name}</strong>
            {room.tariff_name} · {describeParties(format, [room])}
          </p>
          <TermsNote terms={room.terms} />
        </div>
      ))}
      <p className={styles.note}>
        <Clock />
        {t(isWalkIn ? TEXTS.timesNow : TEXTS.times, { checkIn: hotel.check_in, checkOut: hotel.check_out })}
      </p>
      {quote.promo?.applied === false && !quote.promo.tariffs && (
        <p className={styles.note}>
          <TicketX color="var(--bad)" />
          {quote.promo.message}
        </p>
      )}
      <PriceRows price={quote} totalHint={<Converted amount={quote.total} />} />
    </Panel>
  );
}
