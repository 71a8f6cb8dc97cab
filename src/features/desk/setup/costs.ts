import {
  Baby,
  BedSingle,
  CalendarX,
  Coins,
  Gift,
  HandCoins,
  type LucideIcon,
  PhoneCall,
  Percent,
  ReceiptText,
  Scale,
  UtensilsCrossed,
  DoorOpen,
} from 'lucide-react';
import { type HotelDocument, isGroup, type Setting } from '@contract/hotel-document';
import type { Text } from '@contract/language';
import { MAX_CHILD_AGE } from '@contract/limits';
import { DEFAULT_CALL_LIMITS } from '@contract/sign-in';

export interface Figure {
  /** Its name in the form. */
  id: string;
  /** Its place in the settings. */
  path: string;
  label: Text;
  /** `{ min, max }` means a whole number within those bounds. */
  kind: 'percent' | 'money' | { min: number; max: number };
  /** What applies while the settings say nothing. */
  unset?: number;
}

/** Something that is on by default, and gives money away or puts it at risk. */
export interface Cost {
  id: string;
  icon: LucideIcon;
  title: Text;
  about: Text;
  /** What follows from turning it off. */
  whenOff?: Text;
  /** How it is turned off: by setting its figures to zero, or by a switch. If it has neither, `about` explains how. */
  turn?: 'zero' | { path: string; onWhen: boolean };
  /** Turning it off leaves guests only the online payment. */
  leansOnPayments?: boolean;
  figures: Figure[];
}

const earning = (level: string, label: Text): Figure => ({
  id: level,
  path: `loyalty.${level}.earn`,
  label,
  kind: 'percent',
});

const CLUB: Cost[] = [
  {
    id: 'members',
    icon: Percent,
    title: { ru: 'Скидка участникам клуба', en: 'Members’ discount' },
    about: {
      ru: 'Её получает каждый, кто вошёл по номеру телефона, уже на первую бронь. Это повод бронировать у вас, а не на площадке.',
      en: 'Anyone who signs in with a phone gets it, even on their first booking. It is a reason to book direct.',
    },
    whenOff: { ru: 'Цена одна для всех.', en: 'Everyone pays the same price.' },
    turn: 'zero',
    figures: [
      { id: 'discount', path: 'loyalty.memberDiscount', label: { ru: 'Скидка', en: 'Discount' }, kind: 'percent' },
    ],
  },
  {
    id: 'earning',
    icon: Gift,
    title: { ru: 'Баллы за проживание', en: 'Points for a stay' },
    about: {
      ru: 'После выезда часть оплаченного возвращается гостю баллами, 1 балл — 1 ₽. Уровень растёт с числом ночей.',
      en: 'After check-out, a share of what was paid comes back as points, each worth ₽1. Levels rise with nights stayed.',
    },
    whenOff: { ru: 'Баллы не начисляются.', en: 'Guests earn no points.' },
    turn: 'zero',
    figures: [
      earning('silver', { ru: 'Серебряный', en: 'Silver' }),
      earning('gold', { ru: 'Золотой', en: 'Gold' }),
      earning('platinum', { ru: 'Платиновый', en: 'Platinum' }),
    ],
  },
  {
    id: 'spending',
    icon: Coins,
    title: { ru: 'Оплата баллами', en: 'Paying with points' },
    about: {
      ru: 'Накопленными баллами гость закрывает часть цены. Эту часть отель деньгами не получает.',
      en: 'Guests can pay part of the price with points. The hotel gets no money for that part.',
    },
    whenOff: { ru: 'Потратить баллы нельзя.', en: 'Points cannot be spent.' },
    turn: 'zero',
    figures: [
      {
        id: 'share',
        path: 'loyalty.maxPointsShare',
        label: { ru: 'Доля цены', en: 'Share of the price' },
        kind: 'percent',
      },
    ],
  },
];

const AGES = { min: 0, max: MAX_CHILD_AGE };

const BEDS: Cost[] = [
  {
    id: 'children',
    icon: Baby,
    title: { ru: 'Маленькие дети бесплатно', en: 'Small children stay free' },
    about: {
      ru: 'До этого возраста включительно ребёнок не платит за питание и за место для малыша, если оно есть в номере.',
      en: 'Up to and including this age, a child pays nothing for meals, or for a small child’s place in a room that has one.',
    },
    whenOff: { ru: 'Бесплатно живут только дети до года.', en: 'Only babies under one stay free.' },
    turn: 'zero',
    figures: [
      {
        id: 'freeAge',
        path: 'childRules.freeUpToAge',
        label: { ru: 'Бесплатно до, лет', en: 'Free up to age' },
        kind: AGES,
      },
      {
        id: 'cotAge',
        path: 'childRules.cotUpToAge',
        label: { ru: 'Кроватка до, лет', en: 'A cot up to age' },
        kind: AGES,
      },
    ],
  },
  {
    id: 'extraBed',
    icon: BedSingle,
    title: { ru: 'Дополнительная кровать', en: 'An extra bed' },
    about: {
      ru: 'Эту цену подставили мы, проверьте её. Кровать продаётся только в тех категориях, где вы её указали.',
      en: 'This is a default price, so please check it. Extra beds are sold only in the categories that have them.',
    },
    figures: [
      { id: 'bedPrice', path: 'extraBedPrice', label: { ru: 'Цена за ночь', en: 'Price per night' }, kind: 'money' },
    ],
  },
];

const PAY_AT_HOTEL: Cost = {
  id: 'payAtHotel',
  icon: HandCoins,
  title: { ru: 'Бронь без предоплаты', en: 'Booking with no prepayment' },
  about: {
    ru: 'Гость платит в отеле. Если он не приедет, номер может простоять, а штраф удержать будет не из чего.',
    en: 'The guest pays at the hotel. If they never come, the room may stand empty, and there is no prepayment to take a penalty from.',
  },
  whenOff: { ru: 'Гость платит онлайн, когда бронирует.', en: 'Guests pay online as they book.' },
  turn: { path: 'booking.payAtHotel', onWhen: true },
  leansOnPayments: true,
  figures: [],
};

const RUSSIAN_RULE: Cost = {
  id: 'russianRule',
  icon: Scale,
  title: { ru: 'Отмена по российским правилам', en: 'The Russian cancellation rule' },
  about: {
    ru: 'При любом тарифе отмена бесплатна до дня заезда, а позже стоит не больше одной ночи.',
    en: 'Whatever the rate, cancelling is free before the arrival day, and later costs one night at most.',
  },
  whenOff: {
    ru: 'Действуют только условия тарифа. Если отель в России, сначала посоветуйтесь с юристом.',
    en: 'Only the rate’s terms apply. If the hotel is in Russia, ask a lawyer first.',
  },
  turn: { path: 'booking.russianCancellationRule', onWhen: true },
  figures: [],
};

const SERVICES: Cost[] = [
  {
    id: 'orders',
    icon: UtensilsCrossed,
    title: { ru: 'Заказы без предоплаты', en: 'Orders with no prepayment' },
    about: {
      ru: 'Когда появятся спа, ресторан или трансфер, за них можно будет платить на месте.',
      en: 'Once you have a spa, a restaurant or rides, guests may pay for them on the spot.',
    },
    whenOff: {
      ru: 'Заказ оплачивают онлайн или записывают на номер.',
      en: 'An order is paid online, or charged to the room.',
    },
    turn: { path: 'orders.payAtHotel', onWhen: true },
    figures: [],
  },
  {
    id: 'orderCancelling',
    icon: CalendarX,
    title: { ru: 'Бесплатная отмена заказов', en: 'Free cancellation of orders' },
    about: {
      ru: 'Гость может сам отменить заказ и вернуть деньги. Чтобы этого почти не случалось, поставьте 720 часов: это месяц.',
      en: 'A guest may cancel an order and get the money back. To make that rare, enter 720 hours (a month).',
    },
    figures: [
      {
        id: 'orderHours',
        path: 'orders.freeCancellationHours',
        label: { ru: 'Часов до начала', en: 'Hours before it starts' },
        kind: { min: 0, max: 720 },
      },
    ],
  },
  {
    id: 'selfService',
    icon: DoorOpen,
    title: { ru: 'Заселение и выезд без стойки', en: 'Self check-in and check-out' },
    about: {
      ru: 'Гость может сам продлить проживание в долг, до 7 дней вперёд. О готовом номере ему приходит SMS, если они подключены.',
      en: 'A guest may add nights on credit, up to 7 days ahead. If SMS is connected, they get a text when the room is ready.',
    },
    whenOff: {
      ru: 'Заселение, продление и выезд оформляет только стойка.',
      en: 'Only reception checks guests in and out, and adds nights.',
    },
    turn: { path: 'selfCheckIn.enabled', onWhen: true },
    figures: [],
  },
  {
    id: 'calls',
    icon: PhoneCall,
    title: { ru: 'Звонки для входа и SMS', en: 'Sign-in calls and SMS' },
    about: {
      ru: 'Каждый звонок и каждое SMS отель оплачивает по тарифу sms.ru. Без ключа sms.ru в «Подключениях» их нет, и платить не за что.',
      en: 'The hotel pays sms.ru for each call and each message. With no sms.ru key in Connections, none is made and nothing is spent.',
    },
    figures: [
      {
        id: 'callsPerDay',
        path: 'signIn.callsPerDay',
        label: { ru: 'Предел звонков в сутки', en: 'Maximum calls a day' },
        kind: { min: 1, max: 1_000_000 },
        unset: DEFAULT_CALL_LIMITS.perHotel,
      },
    ],
  },
  {
    id: 'receipts',
    icon: ReceiptText,
    title: { ru: 'Чеки через ЮKassa', en: 'Receipts through YooKassa' },
    about: {
      ru: 'К каждой онлайн-оплате отправляется чек по 54-ФЗ. За чеки, как и за сами платежи, ЮKassa берёт комиссию по вашему договору.',
      en: 'Each online payment carries a 54-FZ receipt. YooKassa charges for receipts, as for payments, by your contract.',
    },
    whenOff: {
      ru: 'Чеки за онлайн-оплату пробивает ваша касса.',
      en: 'Your own cash register must issue receipts for online payments.',
    },
    turn: { path: 'payments.receipts', onWhen: true },
    figures: [],
  },
];

function inBoth(text: Setting): Text {
  const { ru, en } = isGroup(text) ? text : { ru: text, en: text };
  return { ru: typeof ru === 'string' ? ru : '', en: typeof en === 'string' ? en : '' };
}

/** A tariff that is prepaid in part cannot be prepaid in full too, so it has no switch. */
function tariffCosts({ tariffs }: HotelDocument): Cost[] {
  return (Array.isArray(tariffs) ? tariffs : []).filter(isGroup).map((tariff, at) => {
    const name = inBoth(tariff.name ?? tariff.id);
    // A dot in a field's name would begin a group.
    const id = `tariff_${inBoth(tariff.id).en.replaceAll('.', ':')}`;
    const isPartlyPrepaid = (tariff.prepayPercent ?? tariff.prepayNights) !== undefined;
    return {
      id,
      icon: CalendarX,
      title: { ru: `Бесплатная отмена по тарифу «${name.ru}»`, en: `Free cancellation on the ${name.en} rate` },
      about: {
        ru: 'До этого срока гость отменяет бронь без штрафа. Российские правила, если они включены, могут дать ему больше времени.',
        en: 'Until then a guest cancels with no penalty. The Russian rule, if it is on, may give them longer.',
      },
      whenOff: {
        ru: 'Тариф невозвратный, с полной предоплатой. Российские правила, если они включены, действуют и для него.',
        en: 'The rate is prepaid and non-refundable. The Russian rule, if it is on, still applies to it.',
      },
      turn: isPartlyPrepaid ? undefined : { path: `tariffs[${at}].irrevocable`, onWhen: false },
      leansOnPayments: true,
      figures: [
        {
          id,
          path: `tariffs[${at}].freeCancelHours`,
          label: { ru: 'Часов до заезда', en: 'Hours before check-in' },
          kind: { min: 0, max: 24 * 365 },
        },
      ],
    };
  });
}

export function costGroups(hotel: HotelDocument): { title: Text; costs: Cost[] }[] {
  return [
    { title: { ru: 'Клуб гостей', en: 'The guest club' }, costs: CLUB },
    { title: { ru: 'Дети и места', en: 'Children and beds' }, costs: BEDS },
    {
      title: { ru: 'Предоплата и отмена', en: 'Prepayment and cancellation' },
      costs: [PAY_AT_HOTEL, RUSSIAN_RULE, ...tariffCosts(hotel)],
    },
    { title: { ru: 'Услуги и связь', en: 'Services and messages' }, costs: SERVICES },
  ];
}

export const costsOf = (hotel: HotelDocument): Cost[] => costGroups(hotel).flatMap(({ costs }) => costs);
