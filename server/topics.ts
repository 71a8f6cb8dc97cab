import { auth } from './auth/topic';
import { bookings } from './bookings/topic';
import { chat } from './chat/topic';
import { content } from './content/topic';
import { housekeeping } from './core/housekeeping';
import type { Topic } from './core/topic';
import { desk } from './desk/topic';
import { hotel } from './hotel/topic';
import { kiosks } from './kiosks/topic';
import { mail } from './mail/topic';
import { operations } from './operations/topic';
import { orders } from './orders/topic';
import { payments } from './payments/topic';
import { profile } from './profile/topic';
import { promos } from './promos/topic';
import { search } from './search/topic';
import { visits } from './visits/topic';

/** Reactions to one event run in this order. */
export const topics: readonly Topic[] = [
  hotel,
  visits,
  auth,
  profile,
  search,
  bookings,
  promos,
  orders,
  payments,
  mail,
  content,
  chat,
  desk,
  kiosks,
  operations,
  housekeeping,
];
