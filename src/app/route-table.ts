import { matchPath } from 'react-router-dom';
import type { PageRoute } from '@/lib/routes';

const ownRoutes: PageRoute[] = [
  {
    path: '/404',
    title: { ru: 'Страница не найдена', en: 'Page not found' },
    shell: 'plain',
    load: () => import('./error-pages').then((module) => module.NotFoundPage),
  },
  {
    path: '/401',
    title: { ru: 'Нет доступа', en: 'No access' },
    shell: 'plain',
    load: () => import('./error-pages').then((module) => module.NoAccessPage),
  },
];

const lists = import.meta.glob<PageRoute[]>(['../features/*/routes.ts', './*-routes.ts'], {
  eager: true,
  import: 'routes',
});
const all = [...Object.values(lists).flat(), ...ownRoutes];

/** Every page: the fixed routes, and after them those that depend on a role. */
export const ROUTES: readonly PageRoute[] = [
  ...all.filter((route) => !route.roles),
  ...all.filter((route) => route.roles),
];

export function findRoute(routes: readonly PageRoute[], pathname: string): PageRoute | undefined {
  const matching = routes.filter(({ path }) => {
    const match = matchPath({ path, caseSensitive: true }, pathname);
    return match !== null && /^\d+$/.test(match.params.id ?? '0');
  });
  return matching.find(({ path }) => !path.includes('*')) ?? matching[0];
}
