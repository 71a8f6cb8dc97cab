import type { PageRoute } from '@/lib/routes';

export const routes: PageRoute[] = [
  {
    path: '/login',
    title: { ru: 'Вход', en: 'Sign in' },
    shell: 'plain',
    load: () => import('./login-page').then((module) => module.LoginPage),
  },
  {
    path: '/registration',
    title: { ru: 'Регистрация', en: 'Registration' },
    shell: 'plain',
    load: () => import('./registration-page').then((module) => module.RegistrationPage),
  },
  {
    path: '/auth-redirect',
    title: { ru: 'Вход через соцсеть', en: 'Social sign-in' },
    shell: 'plain',
    load: () => import('./auth-redirect-page').then((module) => module.AuthRedirectPage),
  },
];
