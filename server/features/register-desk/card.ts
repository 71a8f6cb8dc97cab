import type { Paper } from '@contract/api/desk-documents';
import { type Instant, wallClock } from '@contract/dates';
import type { Text } from '@contract/language';
import { writeDay } from '@contract/read-day';
import { fieldInWords, TRAVELLER_FIELDS, wholeName } from '@contract/traveller-facts';
import { FIELD_NAMES } from '@contract/traveller-words';
import { ageOn, fieldsFor, isForeigner } from '@contract/travellers';
import type { RoomStay, StoredBooking } from '../../domain/bookings/stored';
import { letterheadOf, PAPER_WORDS } from '../../domain/invoices/paper-parts';
import type { Registration } from '../../domain/register/registrations';
import type { Context } from '../../platform/core/context';
import { fromJson } from '../../platform/db/tables';
import { realDays } from './deadlines';
import { roomFacts } from './rooms';

const WORDS = {
  title: { ru: 'Регистрационная карта гостя', en: 'Registration card' },
  booking: { ru: 'Бронь', en: 'Booking' },
  room: { ru: 'Номер', en: 'Room' },
  arrival: { ru: 'Заезд', en: 'Arrival' },
  departure: { ru: 'Выезд', en: 'Departure' },
  about: { ru: 'Сведения о госте', en: 'About the guest' },
  agreed: {
    ru: 'Сведения указаны верно. Принимаю правила проживания и даю согласие на обработку персональных данных для регистрации.',
    en: 'These details are correct. I accept the house rules, and consent to the processing of personal data for registration.',
  },
  guest: { ru: 'Гость', en: 'Guest' },
  guardian: { ru: 'Родитель или опекун', en: 'Parent or guardian' },
  reception: { ru: 'Администратор', en: 'Reception' },
  onScreen: { ru: 'подписано на экране за всех гостей номера', en: 'signed on screen for all the room’s guests' },
  confirmed: { ru: 'Документ проверен', en: 'Document confirmed' },
} satisfies Record<string, Text>;

const SIGNING_AGE = 14;

/** The card is kept for Russian inspectors, so it is in Russian, with English beside it for a guest who needs that. */
export function cardPaper(
  ctx: Context,
  booking: StoredBooking,
  stay: RoomStay,
  { signature, signed_at, confirmed_at }: Registration,
  { place, details }: Registration['people'][number],
): Paper {
  const hasEnglish = isForeigner(details) || booking.language === 'en';
  const say = ({ ru, en }: Text, between = ' / '): string => (hasEnglish && en !== ru ? ru + between + en : ru);
  const dayOf = (instant: Instant): string => writeDay(wallClock(instant, ctx.hotel.timezone).day);
  const { start, finish } = realDays(ctx, stay);
  const drawn = signature === null ? [] : fromJson(signature);
  const isChild = ageOn(details.birthday, start) < SIGNING_AGE;
  // A gap is printed too, to be filled in by hand.
  const asked = fieldsFor(details, start);
  const fields = TRAVELLER_FIELDS.filter((field) => asked.includes(field) || details[field] !== undefined);

  return {
    language: 'ru',
    title: say(WORDS.title),
    filename: `card-${booking.number}-${stay.position + 1}-${place + 1}.pdf`,
    letterhead: letterheadOf(ctx, 'ru'),
    bank: [],
    facts: [
      { label: say(WORDS.booking), value: booking.number },
      {
        label: say(WORDS.room),
        value: [stay.door, roomFacts(booking, stay, 'ru').category_name].filter(Boolean).join(', '),
      },
      { label: say(WORDS.arrival), value: writeDay(start) },
      { label: say(WORDS.departure), value: writeDay(finish) },
    ],
    columns: [
      { title: say(WORDS.about), percent: 48, align: 'left' },
      { title: '', percent: 52, align: 'left' },
    ],
    sections: [
      {
        heading: null,
        rows: fields.map((field) => [
          say(FIELD_NAMES[field]),
          say({ ru: fieldInWords(details, field, 'ru'), en: fieldInWords(details, field, 'en') }),
        ]),
      },
    ],
    totals: [],
    notes: [{ text: say(WORDS.agreed, '\n'), is_main: false }],
    signatures: [
      {
        role: say(isChild ? WORDS.guardian : WORDS.guest),
        party: isChild ? '' : wholeName(details),
        ...(drawn.length > 0 && signed_at !== null
          ? { drawn, caption: `${dayOf(signed_at)}, ${say(WORDS.onScreen)}` }
          : { caption: say(PAPER_WORDS.signature) }),
      },
      {
        role: say(WORDS.reception),
        party: confirmed_at === null ? '' : `${say(WORDS.confirmed)}: ${dayOf(confirmed_at)}`,
        caption: say(PAPER_WORDS.signature),
      },
    ],
  };
}
