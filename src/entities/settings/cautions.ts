import { isDay } from '@contract/dates';
import { asList, asString, groupsAt } from '@contract/setting-paths';
import { type Caution, say } from './form';

// Values that are allowed, but leave guests without what the manager meant to offer.

export const hiddenWithoutPayments: Caution = ({ value, takesPayments }) =>
  value && !takesPayments
    ? say(
        'Гости не увидят этот тариф, пока в «Подключениях» нет онлайн-оплаты',
        'Guests will not see this rate until online payment is set up in Connections',
      )
    : undefined;

export const noWayToPay: Caution = ({ value, takesPayments, hotel }) =>
  value === false && !takesPayments && !hotel.invoice
    ? say(
        'Гости не смогут бронировать сами, пока в «Подключениях» нет онлайн-оплаты',
        'Guests cannot book by themselves until online payment is set up in Connections',
      )
    : undefined;

export const noCodeOpens: Caution = ({ value, group, hotel }) =>
  value && !groupsAt(hotel, 'promoCodes').some(({ tariffs }) => asList(tariffs).includes(group.id))
    ? say(
        'Его пока не открывает ни один код. Отметьте его в разделе «Промокоды»',
        'No code unlocks it yet. Tick it in one, under Promo codes',
      )
    : undefined;

/** A day with no year comes round again, so it never passes. */
export const dayHasPassed: Caution = ({ value, today }) =>
  isDay(asString(value)) && asString(value) < today ? say('Этот день уже прошёл', 'This day has passed') : undefined;
