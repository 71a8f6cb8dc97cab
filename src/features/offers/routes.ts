import { BadgePercent } from 'lucide-react';
import type { PageRoute } from '@/lib/routes';

export const routes: PageRoute[] = [
  {
    path: '/special-offers/index',
    title: { ru: 'Предложения', en: 'Special offers' },
    shell: 'portal',
    feature: 'offers',
    menu: { icon: BadgePercent, order: 70 },
    load: () => import('./offers-page').then((module) => module.OffersPage),
  },
  {
    path: '/special-offers/fulloffer/:id',
    title: { ru: 'Предложение', en: 'Offer' },
    shell: 'portal',
    feature: 'offers',
    parent: '/special-offers/index',
    load: () => import('./offer-page').then((module) => module.OfferPage),
  },
];
