import { addDays, nightsOf } from '@contract/dates';
import { HEADERS } from '@contract/protocol';
import type { Db } from '../../../server/platform/db/tables';
import { bookingRequest } from '../../support/bookings';
import { Client } from '../../support/client';
import type { Dice } from '../harness';

export const faultHotel = (rooms: number) => ({
  name: 'Fault Hotel',
  timezone: 'UTC',
  categories: [{ id: 'double', rooms, adults: 2, children: 1, price: 10000 }],
});

interface Attempt {
  key: string;
  request: ReturnType<typeof bookingRequest>;
}

/** What clients asked for and were told, to be held against the database after the faults. */
export class Ledger {
  /** Booking numbers, by the key that each request also carries in its wishes. */
  readonly acknowledged = new Map<string, string>();
  /** Sent, with no answer or with a 503. They are sent again with the same key, as a client would. */
  readonly unsettled: Attempt[] = [];
  readonly outcomes: Record<string, number> = {};
  private sent = 0;

  constructor(
    private readonly visitorHeaders: Record<string, string>,
    private readonly dice: Dice,
    /** Over how many days arrivals are spread. */
    public days = 600,
  ) {}

  private next(): Attempt {
    const key = `attempt-${(this.sent += 1)}`;
    const start = addDays(new Date().toISOString().slice(0, 10), 2 + this.dice.below(this.days));
    const nights = 1 + this.dice.below(3);
    return {
      key,
      request: bookingRequest({ start, finish: addDays(start, nights), total: nights * 1_000_000, wishes: key }),
    };
  }

  /** Resolves to `booked`, `no_answer` or the refusal's code. */
  async book(server: { url: string }) {
    const attempt = this.unsettled.shift() ?? this.next();
    const reply = await new Client(server, this.visitorHeaders)
      .send('POST /booking/newbooking', attempt.request, { [HEADERS.idempotency]: attempt.key })
      .catch(() => null);
    const outcome = reply ? (reply.error?.code ?? 'booked') : 'no_answer';
    if (outcome === 'booked')
      this.acknowledged.set(attempt.key, (reply!.data as { number_booking: string }).number_booking);
    if (!reply || reply.status === 503) this.unsettled.push(attempt);
    this.outcomes[outcome] = (this.outcomes[outcome] ?? 0) + 1;
    return outcome;
  }

  async settle(server: { url: string }) {
    for (let left = this.unsettled.length; left > 0; left -= 1) await this.book(server);
  }

  /** Every figure of `faults` must be 0. */
  async audit(db: Db, rooms: number) {
    const bookings = await db.selectFrom('bookings').select(['id', 'number', 'wishes', 'start', 'finish']).execute();
    const claims = await db.selectFrom('room_claims').select(['holder', 'night']).execute();
    const soldRooms = await db.selectFrom('room_stays').select('booking_id').execute();
    const numbers = new Map(bookings.map(({ wishes, number }) => [wishes, number]));
    const claimed = new Set(claims.map(({ holder, night }) => `${holder} ${night}`));
    const filled = new Map<string, number>();
    let halfWritten = Math.abs(soldRooms.length - bookings.length);
    for (const { id, start, finish } of bookings) {
      for (const night of nightsOf(start, finish)) {
        filled.set(night, (filled.get(night) ?? 0) + 1);
        if (!claimed.delete(`booking:${id} ${night}`)) halfWritten += 1;
      }
    }
    const known = ['booked', 'sold_out', 'no_answer', 'database_away', 'storage_failed'];
    return {
      acknowledged: this.acknowledged.size,
      fullNights: [...filled.values()].filter((count) => count === rooms).length,
      outcomes: this.outcomes,
      faults: {
        lost: [...this.acknowledged].filter(([key, number]) => numbers.get(key) !== number).length,
        doubled: bookings.length - numbers.size,
        unacknowledged: [...numbers.keys()].filter((key) => !this.acknowledged.has(key)).length,
        oversoldNights: [...filled.values()].filter((count) => count > rooms).length,
        halfWritten: halfWritten + claimed.size,
        unexpectedAnswers: Object.entries(this.outcomes).reduce(
          (all, [code, n]) => all + (known.includes(code) ? 0 : n),
          0,
        ),
      },
    };
  }
}

export const NO_FAULTS = {
  lost: 0,
  doubled: 0,
  unacknowledged: 0,
  oversoldNights: 0,
  halfWritten: 0,
  unexpectedAnswers: 0,
};

export function sideBySide(clients: number, work: (client: number) => Promise<void>) {
  return Promise.all(Array.from({ length: clients }, (_, client) => work(client)));
}
