import { MapPin } from 'lucide-react';
import type { PageRoute } from '@/lib/routes';

export const routes: PageRoute[] = [
  {
    path: '/contacts/index',
    title: { ru: 'Контакты', en: 'Contacts' },
    shell: 'portal',
    feature: 'contacts',
    menu: { icon: MapPin, order: 80 },
    load: () => import('./contacts-page').then((module) => module.ContactsPage),
  },
];
