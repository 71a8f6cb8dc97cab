import type { PageRoute } from '@/lib/routes';

export const routes: PageRoute[] = [
  {
    path: '/sandbox/mail',
    title: { ru: 'Демо-почта', en: 'Demo mail' },
    shell: 'plain',
    open: true,
    feature: 'sandbox-mail',
    load: () => import('./outbox-page').then((module) => module.OutboxPage),
  },
];
