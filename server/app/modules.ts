import { bookings } from '../domain/bookings/routes';
import { payments } from '../domain/payments/module';
import { promos } from '../domain/pricing/module';
import { search } from '../domain/pricing/search-routes';
import { operations } from '../features/channels/module';
import { chat } from '../features/chat/module';
import { content } from '../features/content/module';
import { kiosks } from '../features/kiosks/module';
import { mail } from '../features/letters/module';
import { orders } from '../features/orders/module';
import { auth } from '../features/sign-in/module';
import type { Topic } from '../platform/core/module';
import { visits } from '../services/identity/module';
import { desk } from '../views/desk/module';
import { hotel } from '../views/hotel/module';
import { profile } from '../views/profile/module';
import { housekeeping } from './housekeeping';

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
