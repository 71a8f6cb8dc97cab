import { BedDouble } from 'lucide-react';
import type { PageRoute } from '@/lib/routes';

const title = { ru: 'Бронирование', en: 'Reservation' };
const load: PageRoute['load'] = () => import('./booking-flow').then((module) => module.BookingFlow);

export const routes: PageRoute[] = [
  { path: '/booking/index', title, shell: 'public', load },
  { path: '/book/index', title, shell: 'portal', load, menu: { icon: BedDouble, order: 20 } },
  {
    path: '/form/index',
    title: { ru: 'Поиск номера', en: 'Find a room' },
    shell: 'public',
    load: () => import('./search-form-page').then((module) => module.SearchFormPage),
  },
];
