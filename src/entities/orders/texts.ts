import type { Text } from '@contract/language';
import type { Allergen, OrderStatus } from '@contract/orders';
import type { Texts } from '@/i18n/translate';

export const RESULTS = {
  saved: { ru: 'Заказ сохранён', en: 'Order saved' },
  changed: { ru: 'Заказ изменён', en: 'Order changed' },
  cancelled: { ru: 'Заказ отменён', en: 'Order cancelled' },
  notSaved: { ru: 'Заказ не сохранён', en: 'Order not saved' },
  notChanged: { ru: 'Заказ не изменён', en: 'Order not changed' },
  notCancelled: { ru: 'Заказ не отменён', en: 'Order not cancelled' },
  confirmed: { ru: 'Заказ подтверждён отелем', en: 'Order confirmed by the hotel' },
} satisfies Texts;

export const STATUS_NAMES: Record<OrderStatus, Text> = {
  new: { ru: 'Ждёт подтверждения', en: 'Awaiting confirmation' },
  confirmed: { ru: 'Подтверждён отелем', en: 'Confirmed by the hotel' },
  done: { ru: 'Выполнен', en: 'Done' },
  cancelled: { ru: 'Отменён', en: 'Cancelled' },
  declined: { ru: 'Отклонён отелем', en: 'Declined by the hotel' },
};

export const ALLERGEN_NAMES: Record<Allergen, Text> = {
  gluten: { ru: 'глютен', en: 'gluten' },
  milk: { ru: 'молоко', en: 'milk' },
  eggs: { ru: 'яйца', en: 'eggs' },
  fish: { ru: 'рыба', en: 'fish' },
  crustaceans: { ru: 'ракообразные', en: 'crustaceans' },
  molluscs: { ru: 'моллюски', en: 'molluscs' },
  nuts: { ru: 'орехи', en: 'nuts' },
  peanuts: { ru: 'арахис', en: 'peanuts' },
  soy: { ru: 'соя', en: 'soy' },
  sesame: { ru: 'кунжут', en: 'sesame' },
  celery: { ru: 'сельдерей', en: 'celery' },
  mustard: { ru: 'горчица', en: 'mustard' },
  lupin: { ru: 'люпин', en: 'lupin' },
  sulphites: { ru: 'сульфиты', en: 'sulphites' },
  honey: { ru: 'мёд', en: 'honey' },
};

/** Words that several of the order screens share. */
export const WORDS = {
  seats: {
    ru: 'До {n, plural, one {# пассажира} other {# пассажиров}}',
    en: 'Up to {n, plural, one {# passenger} other {# passengers}}',
  },
  order: { ru: 'Заказ № {id}', en: 'Order {id}' },
  room: { ru: 'Номер {door}', en: 'Room {door}' },
  unavailable: { ru: 'Сейчас недоступно', en: 'Not available now' },
  pay: { ru: 'Оплатить {sum}', en: 'Pay {sum}' },
  portions: {
    ru: 'В корзине {n, plural, one {# порция} few {# порции} many {# порций} other {# порции}}',
    en: '{n, plural, one {# item} other {# items}} in the basket',
  },
  checkout: { ru: 'Оформить', en: 'Review order' },
  from: { ru: 'от {sum}', en: 'from {sum}' },
  finish: { ru: 'Выполнен', en: 'Mark done' },
  today: { ru: 'Сегодня', en: 'Today' },
  tomorrow: { ru: 'Завтра', en: 'Tomorrow' },
} satisfies Texts;
