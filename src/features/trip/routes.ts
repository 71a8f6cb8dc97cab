import type { PageRoute } from '@/lib/routes';

export const routes: PageRoute[] = [
  {
    path: '/profile/booking/:id',
    title: { ru: 'Моя бронь', en: 'My booking' },
    shell: 'portal',
    parent: '/profile/index',
    load: () => import('./booking-page').then((module) => module.BookingPage),
  },
  {
    path: '/noregprofile',
    title: { ru: 'Мои бронирования', en: 'My bookings' },
    shell: 'plain',
    load: () => import('./visitor-page').then((module) => module.VisitorPage),
  },
];
