import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Text } from '@contract/language';
import type { Role } from '@contract/protocol';

/** `plain` has only a slim header, so that nobody is stranded on a kiosk; `bare` has nothing. */
export type Shell = 'portal' | 'public' | 'plain' | 'bare' | 'desk';

/** A feature lists its pages in `routes.ts`, which every first screen loads: keep it to data and `import()`. */
export interface PageRoute {
  /** As in react-router. An `:id` matches digits only. */
  path: string;
  title: Text;
  shell: Shell;
  load: () => Promise<ComponentType>;
  /** Open to visitors, besides the specification's public paths. */
  open?: true;
  /** Any one of them opens the page, and so does `admin`. */
  roles?: readonly Role[];
  /** The page exists only if the hotel's `features` has this name. */
  feature?: string;
  /** The path of the breadcrumb before this one. */
  parent?: string;
  /** Its place in the side menu of its shell. */
  menu?: { icon: LucideIcon; order: number };
}

export const STAFF_ROLES: readonly Role[] = ['reception', 'admin'];

/** The `redirect` parameter if it is a path of our own, and otherwise the home page. */
export function ownPath(redirect: string | null | undefined): string {
  return redirect && /^\/(?![/\\])[^\\\p{Cc}]*$/u.test(redirect) ? redirect : '/';
}

export function isExternal(link: string): boolean {
  return /^(https?|mailto|tel):/i.test(link);
}
