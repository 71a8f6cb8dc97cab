export const ORDER_KINDS = ['spa', 'food', 'service'] as const;
export type OrderKind = (typeof ORDER_KINDS)[number];

export const ORDER_STATUSES = ['new', 'confirmed', 'done', 'cancelled', 'declined'] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];
export const OPEN_STATUSES: readonly OrderStatus[] = ['new', 'confirmed'];

/** Points are not among them: they lower the total, and the rest is paid in one of these ways. */
export const ORDER_PAYMENTS = ['online', 'hotel', 'room'] as const;
export type OrderPayment = (typeof ORDER_PAYMENTS)[number];

export const DELIVERIES = ['room', 'table'] as const;
export type Delivery = (typeof DELIVERIES)[number];

export const DIRECTIONS = ['from_hotel', 'to_hotel'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** How staff take what is still due when they finish an order. */
export const SETTLEMENTS = ['cash', 'terminal', 'room'] as const;
export type Settlement = (typeof SETTLEMENTS)[number];

export const ALLERGENS = [
  'gluten',
  'milk',
  'eggs',
  'fish',
  'crustaceans',
  'molluscs',
  'nuts',
  'peanuts',
  'soy',
  'sesame',
  'celery',
  'mustard',
  'lupin',
  'sulphites',
  'honey',
] as const;
export type Allergen = (typeof ALLERGENS)[number];

export const MIN_SERVING_MINUTES = 60;
export const MAX_ORDER_LINES = 50;
export const MAX_PORTIONS = 20;
/** A quote cuts the points asked for down to what may be spent, so this means "as many as I can". */
export const MAX_POINTS = 1e8;
export const MAX_PERSONS = 50;
export const MAX_COMMENT_LENGTH = 500;
export const MAX_ADDRESS_LENGTH = 200;
