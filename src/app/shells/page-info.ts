import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import { type LoaderFunction, useMatches } from 'react-router-dom';
import type { Text } from '@contract/language';
import { may, type Permission } from '@contract/permissions';
import type { Role } from '@contract/protocol';
import type { Counts } from '@/features/desk/layout/use-signals';
import { useHotel } from '@/lib/hotel';
import { useUser } from '@/lib/user';

/** What the route table says about a page. It is the route's `handle`. */
export interface PageInfo {
  /** An `:id` is digits only. */
  path: string;
  title: Text;
  /** Anyone who is signed in but housekeeping, unless it says otherwise. An admin opens the guests' pages too. */
  openTo?: 'anyone' | 'guests' | Permission;
  /** The page exists only if the hotel's `features` has this name. */
  feature?: string;
  /** The path of the breadcrumb before this one. */
  parent?: string;
  /** A page with an icon can stand in a menu. */
  icon?: LucideIcon;
  /** The count shown beside it in the desk's menu. */
  badge?: keyof Counts;
  /** It stays in view at the foot of the desk's menu, while the rest scrolls. */
  isPinned?: boolean;
}

export interface LazyPage extends PageInfo {
  load: () => Promise<ComponentType>;
}

export interface Page extends LazyPage {
  loader?: LoaderFunction;
}

export const hasOnlyRooms = (user: { role: Role }): boolean => may(user, 'cleaning') && !may(user, 'desk');

export function mayOpen({ openTo }: PageInfo, user: { role: Role } | null): boolean {
  if (openTo === 'anyone') return true;
  if (!user) return false;
  if (openTo === 'guests') return user.role === 'guest' || user.role === 'admin';
  return openTo ? may(user, openTo) : !hasOnlyRooms(user);
}

export const existsWith = (features: readonly string[], { feature }: PageInfo): boolean =>
  !feature || features.includes(feature);

/** Those of `pages` that this hotel has and this user may open. */
export function useOffered<Info extends PageInfo>(pages: readonly Info[]): Info[] {
  const [{ features }, user] = [useHotel(), useUser()];
  return pages.filter((page) => existsWith(features, page) && mayOpen(page, user));
}

/** The page at the current address, if this hotel has one there. */
export function usePage(): PageInfo | undefined {
  const { features } = useHotel();
  const match = useMatches().at(-1);
  const page = match?.handle as PageInfo | undefined;
  return page && existsWith(features, page) && /^\d+$/.test(match?.params.id ?? '0') ? page : undefined;
}
