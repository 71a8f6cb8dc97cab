import type { PageRoute } from '@/lib/routes';

export const routes: PageRoute[] = [
  {
    path: '/download',
    title: { ru: 'Приложение', en: 'The app' },
    shell: 'public',
    open: true,
    load: () => import('./download-page').then((module) => module.DownloadPage),
  },
];
