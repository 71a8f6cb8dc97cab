import { type Day, daysBetween } from '@contract/dates';
import { firstNightOnSale, lastArrival } from '../../hotel/lookup';
import { invalid } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';

export function assertSpan(start: Day, finish: Day, maxNights: number): void {
  if (finish <= start) {
    throw invalid(
      'finish',
      { ru: 'выезд должен быть позже заезда', en: 'departure must be after arrival' },
      'dates_reversed',
    );
  }
  if (daysBetween(start, finish) > maxNights) {
    const text = {
      ru: `наибольшее число ночей: ${maxNights}. Чтобы забронировать дольше, свяжитесь с нами по телефону`,
      en: `a stay lasts at most ${maxNights} nights. For a longer stay, please call us`,
    };
    throw invalid('finish', text, 'stay_too_long');
  }
}

export function assertBookableDates(ctx: Context, start: Day, finish: Day): void {
  assertSpan(start, finish, ctx.hotel.booking.maxNights);
  if (start < firstNightOnSale(ctx)) {
    const text = {
      ru: 'на эти даты забронировать номер уже нельзя, свяжитесь с нами по телефону',
      en: 'You can no longer book rooms for these dates online. Please call us',
    };
    throw invalid('start', text, 'date_past');
  }
  if (start > lastArrival(ctx)) {
    const text = {
      ru: 'продажи на эти даты ещё не открыты. Чтобы забронировать номер, свяжитесь с нами по телефону',
      en: 'these dates are not on sale yet. To book a room, please call us',
    };
    throw invalid('start', text, 'date_too_far');
  }
}
