import { type BillLine, billLines } from '@contract/api/bill-lines';
import type { Booking } from '@contract/api/bookings';
import type { PricedRoom, Terms } from '@contract/api/itinerary';
import { type Day, formatDay, formatDayRange, formatInstant } from '@contract/dates';
import type { Language } from '@contract/language';
import { formatMoney, type Kopecks } from '@contract/money';
import { paymentWords, withQuantity } from '@contract/statement';
import type { Context } from '../../platform/core/context';
import type { Block, Letter, Row } from '../../services/mailer/letter';
import { statementRows } from '../../services/mailer/statement';
import { BOOKING_WORDS, type Words } from './booking-words';
import { calendarFile } from './calendar';

export type Occasion = 'confirmed' | 'changed' | 'cancelled';

interface Writer {
  booking: Booking;
  language: Language;
  words: Words;
  timezone: string;
  /** Empty for zero, so that the row is left out. */
  money: (amount: Kopecks) => string;
}

/** Anyone can book with a stranger's email, and mail programs make a link of whatever looks like one. */
const WEB_ADDRESS = /(?<!\S)(?=\S*?(?::\/\/|[\p{L}\d]\.(?:[a-z]{2,}|рф|рус|онлайн|сайт|москва)(?!\p{L})))\S+/giu;

function facts(rows: [label: string, value: string | null][], total?: Row): Block {
  return { kind: 'facts', rows: rows.filter((row): row is Row => Boolean(row[1])), total };
}

function stayFacts({ booking, language, words }: Writer): Block {
  const day = (date: Day): string =>
    formatDay(date, language, { weekday: 'short', day: 'numeric', month: 'long', year: 'numeric' });
  return facts([
    [words.number, booking.number_booking],
    [words.guest, `${booking.guest.name} ${booking.guest.surname}`],
    [
      words.arrival,
      booking.walk_in ? words.atOnce(day(booking.start)) : words.from(day(booking.start), booking.check_in),
    ],
    [words.departure, words.until(day(booking.finish), booking.check_out)],
    [words.nights, String(booking.nights)],
    [words.arrivalTime, booking.arrival_time],
    [words.wishes, booking.wishes.replace(WEB_ADDRESS, '…')],
  ]);
}

function describeTerms(
  { language, words, timezone, money }: Writer,
  { free_until, penalty, prepaid, prepayment }: Terms,
): string {
  // The last free minute: "until 9 June, 23:59" cannot be misread, as "until 10 June, 00:00" can.
  const deadline = free_until === null ? null : formatInstant(free_until - 1, language, timezone);
  const late = deadline === null ? words.notFree(money(penalty)) : words.freeUntil(deadline, money(penalty));
  return [
    prepaid && words.prepaid,
    prepayment && words.prepayment(money(prepayment)),
    penalty === 0 ? words.alwaysFree : late,
  ]
    .filter(Boolean)
    .join(' ');
}

function roomBlocks(writer: Writer, room: PricedRoom): Block[] {
  const { words, language } = writer;
  const guests = [words.adults(room.adults), ...(room.children.length > 0 ? [words.children(room.children)] : [])];
  return [
    { kind: 'heading', text: room.category_name },
    facts([
      [words.area, room.area === null ? null : `${room.area.toLocaleString(language)} ${words.squareMetres}`],
      [words.guests, guests.join(', ')],
      [words.tariff, room.tariff_name],
      [words.bed, room.bed_name],
      [words.cots, room.cots > 0 ? String(room.cots) : null],
      [words.meal, room.meal_name ?? words.noMeal],
      [words.includes, room.includes.join(' · ')],
    ]),
    { kind: 'text', text: describeTerms(writer, room.terms) },
  ];
}

function priceBlocks({ booking, language, words, money }: Writer): Block[] {
  const titleOf = ({ kind, title, quantity }: BillLine): string => {
    if (kind === 'night') return words.forNights(title, quantity);
    return withQuantity(title, quantity);
  };
  const lines = billLines(booking.lines).map((line): Row => [titleOf(line), formatMoney(line.amount, language)]);
  const discounts = booking.discounts.map(({ kind, amount }): Row => [
    kind === 'promo' ? `${words.promo} ${booking.promo}` : words[kind],
    `−${money(amount)}`,
  ]);
  return [
    { kind: 'heading', text: words.price },
    facts([...lines, ...discounts], [words.total, formatMoney(booking.total, language)]),
    { kind: 'note', text: booking.legal.taxes.join('\n') },
    facts([
      [words.payment, booking.due > 0 ? (paymentWords(booking)?.[language] ?? null) : null],
      [words.charges, money(booking.charges)],
      ...statementRows(booking, language),
    ]),
    { kind: 'note', text: words.refundTerms },
  ];
}

function cancellationBlocks({ booking, language, words, money }: Writer): Block[] {
  const blocks: Block[] = booking.penalty === 0 ? [{ kind: 'text', text: words.noPenalty }] : [];
  blocks.push(
    facts([
      [words.charges, money(booking.charges)],
      ...statementRows(booking, language),
      [words.pointsBack, booking.points > 0 ? `${booking.points} GR` : null],
    ]),
  );
  return booking.refunded + booking.refund_due > 0 ? [...blocks, { kind: 'note', text: words.refundTerms }] : blocks;
}

function legalBlocks({ booking: { legal }, words }: Writer): Block[] {
  const notes = [`${words.seller}: ${legal.provider}`];
  if (legal.registry_number) notes.push(`${words.registry}: ${legal.registry_number}`);
  return [{ kind: 'note', text: notes.join('\n') }];
}

/** `booking` is presented in `language`. */
export function bookingLetter(ctx: Context, booking: Booking, language: Language, occasion: Occasion): Letter {
  const words = BOOKING_WORDS[language];
  const money = (amount: Kopecks): string => (amount === 0 ? '' : formatMoney(amount, language));
  const writer = { booking, language, words, timezone: ctx.hotel.timezone, money };
  const details: Block[] =
    occasion === 'cancelled'
      ? cancellationBlocks(writer)
      : [
          ...booking.rooms.flatMap((room) => roomBlocks(writer, room)),
          ...priceBlocks(writer),
          { kind: 'heading', text: words.key },
          { kind: 'text', text: ctx.hotel.keyPickup[language] },
        ];
  return {
    to: booking.guest.email,
    language,
    subject: words.subject(
      words[occasion],
      booking.number_booking,
      formatDayRange(booking.start, booking.finish, language),
    ),
    title: words[occasion],
    blocks: [
      { kind: 'text', text: words[`${occasion}Lead`](booking.guest.name) },
      stayFacts(writer),
      { kind: 'booking_link', withQr: ctx.hotel.selfCheckIn.enabled && occasion !== 'cancelled' },
      ...details,
      ...legalBlocks(writer),
    ],
    attachments: [calendarFile(ctx, booking, language, `${words.number}: ${booking.number_booking}`)],
  };
}
