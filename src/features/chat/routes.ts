import type { PageRoute } from '@/lib/routes';

export const routes: PageRoute[] = [
  {
    path: '/chat',
    title: { ru: 'Чат с отелем', en: 'Chat with the hotel' },
    shell: 'bare',
    open: true,
    feature: 'chat',
    load: () => import('./chat-handoff-page').then((module) => module.ChatHandoffPage),
  },
];
