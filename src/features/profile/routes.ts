import { Award, UserRound } from 'lucide-react';
import type { PageRoute } from '@/lib/routes';

const PROGRAMME = { ru: 'Клуб гостей', en: 'Guest club' };

export const routes: PageRoute[] = [
  {
    path: '/profile/index',
    title: { ru: 'Профиль', en: 'Profile' },
    shell: 'portal',
    load: () => import('./profile-page').then((module) => module.ProfilePage),
    menu: { icon: UserRound, order: 10 },
  },
  {
    path: '/profile/programm',
    title: PROGRAMME,
    shell: 'portal',
    parent: '/profile/index',
    load: () => import('./programme-page').then((module) => module.ProgrammePage),
    menu: { icon: Award, order: 85 },
  },
  {
    path: '/profile/programmEn',
    title: PROGRAMME,
    shell: 'portal',
    parent: '/profile/index',
    load: () => import('./programme-page').then((module) => module.EnglishProgrammePage),
  },
];
