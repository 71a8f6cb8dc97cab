import type { Availability } from '@contract/api/search';
import { addDays, type Day, daysBetween, formatDayRange } from '@contract/dates';
import type { Language, Text } from '@contract/language';
import { formatMoney } from '@contract/money';
import { linkedCategories } from '../../domain/inventory/linked';
import { buyerFor } from '../../domain/pricing/buyer';
import { assertBookableDates } from '../../domain/pricing/dates';
import { searchRooms } from '../../domain/pricing/search';
import { nameOf } from '../../hotel/lookup';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Chat, OfferedAnswer } from './tables';

type Answer = Omit<OfferedAnswer, 'id'>;

export interface AskedDates {
  arrival: Day;
  nights: number;
  adults: number;
}

const OBSTACLES: Record<NonNullable<Availability['obstacle']>, Text> = {
  sold_out: { ru: 'свободных номеров, к сожалению, нет.', en: 'sorry, we are sold out.' },
  capacity: {
    ru: 'в одном номере столько гостей не разместить. На странице бронирования можно выбрать несколько.',
    en: 'none of our rooms sleeps that many guests. You can choose several on the booking page.',
  },
  min_nights: { ru: 'на такой короткий срок номера не продаются.', en: 'that is shorter than our minimum stay.' },
  no_arrival: { ru: 'в этот день заезда нет.', en: 'there are no arrivals on that day.' },
};

const WORDS = {
  book: { ru: 'Забронировать', en: 'Book now' },
  from: { ru: 'от', en: 'from' },
  total: { ru: 'Цены за всё проживание.', en: 'Prices are for the whole stay.' },
  onPage: {
    ru: 'свободные номера и цены — на странице бронирования.',
    en: 'the booking page shows available rooms and prices.',
  },
  more: { ru: 'Другие номера — на странице бронирования.', en: 'The booking page has more rooms.' },
  nearby: { ru: 'Есть места на соседние даты:', en: 'These nearby dates are available:' },
} satisfies Record<string, Text>;

function describeRooms(ctx: Context, { rooms }: Pick<Availability, 'rooms'>, language: Language): string[] {
  const offers = rooms[0]?.offers ?? [];
  return ctx.hotel.categories.flatMap((category) => {
    const totals = offers.filter((offer) => offer.category === category.id).map(({ total }) => total);
    if (totals.length === 0) return [];
    return `• ${nameOf(category)[language]}: ${WORDS.from[language]}\u00a0${formatMoney(Math.min(...totals), language)}`;
  });
}

/** The robot's account of a real search. Nearby dates become buttons that run the step `stepId` again. */
export async function reportAvailability(
  ctx: Context,
  { language, user_id }: Chat,
  { arrival: start, nights, adults }: AskedDates,
  step: { id: string; lead: string },
): Promise<{ text: string; answers: Answer[] }> {
  const finish = addDays(start, nights);
  const dates = formatDayRange(start, finish, language);
  try {
    assertBookableDates(ctx, start, finish);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const problem = (error.details?.problem as Text | undefined) ?? error.text;
    return { text: `${dates}: ${problem[language]}.`, answers: [] };
  }
  const { buyer } = await buyerFor(ctx, user_id, {}, { start, finish });
  const found = await searchRooms(ctx, { start, finish, parties: [{ adults }], buyer }, language);
  const query = new URLSearchParams({ start, finish, adults: String(adults) });
  const booking: Answer = { type: 'link', text: WORDS.book[language], link: `/booking/index?${query.toString()}` };
  // A linked system's prices are asked for sparingly, and only by the booking page.
  const isLinked = (await linkedCategories(ctx)).size > 0;
  if (found.obstacle === null) {
    const lines = [step.lead, dates, ...describeRooms(ctx, found, language), WORDS.total[language]];
    return { text: [...lines, ...(isLinked ? [WORDS.more[language]] : [])].join('\n'), answers: [booking] };
  }
  if (isLinked) return { text: `${dates}: ${WORDS.onPage[language]}`, answers: [booking] };
  // A button keeps the number of nights, so longer stays are left to the booking page.
  const nearby = found.alternatives
    .filter((stay) => daysBetween(stay.start, stay.finish) === nights)
    .map((stay): Answer => ({
      type: 'list',
      text: formatDayRange(stay.start, stay.finish, language),
      link: null,
      arrival: stay.start,
      next: step.id,
    }));
  const shortest = found.obstacle === 'min_nights' ? found.restrictions?.[0]?.message : undefined;
  const sentences = [
    OBSTACLES[found.obstacle][language],
    shortest && `${shortest}.`,
    nearby.length > 0 && WORDS.nearby[language],
  ];
  return {
    text: `${dates}: ${sentences.filter(Boolean).join(' ')}`,
    answers: found.obstacle === 'capacity' || found.restrictions ? [...nearby, booking] : nearby,
  };
}
