import { ConciergeBell } from 'lucide-react';
import { STAFF_ROLES, type PageRoute } from '@/lib/routes';

export const routes: PageRoute[] = [
  {
    path: '/desk/*',
    title: { ru: 'Стойка', en: 'Desk' },
    shell: 'desk',
    roles: STAFF_ROLES,
    menu: { icon: ConciergeBell, order: 5 },
    load: () => import('./desk-layout').then((module) => module.DeskLayout),
  },
];
