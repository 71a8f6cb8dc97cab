import type { PageRoute } from '@/lib/routes';
import { MY_ORDERS, SHOPS } from './shops';

const forGuests = { shell: 'portal', roles: ['guest'] } as const;

export const routes: PageRoute[] = [
  {
    ...forGuests,
    ...SHOPS.spa,
    menu: { icon: SHOPS.spa.icon, order: 30 },
    load: () => import('./spa-page').then((module) => module.SpaPage),
  },
  {
    ...forGuests,
    ...SHOPS.food,
    menu: { icon: SHOPS.food.icon, order: 40 },
    load: () => import('./restaurant-page').then((module) => module.RestaurantPage),
  },
  {
    ...forGuests,
    ...SHOPS.service,
    menu: { icon: SHOPS.service.icon, order: 50 },
    load: () => import('./services-page').then((module) => module.ServicesPage),
  },
  {
    ...forGuests,
    ...MY_ORDERS,
    menu: { icon: MY_ORDERS.icon, order: 60 },
    load: () => import('./my-orders-page').then((module) => module.MyOrdersPage),
  },
];
