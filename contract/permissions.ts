import type { Role } from './protocol';

const RECEPTION = [
  'desk',
  'bookings',
  'money',
  'rooms',
  'cleaning',
  'rates',
  'guests',
  'orders',
  'chat',
  'kiosks',
  'channels',
  'feedback',
  'attention',
  'audit',
  'export',
  'reports',
  'erasure',
  'documents',
  'keys',
] as const;

export const PERMISSIONS = [...RECEPTION, 'change-phone', 'delete-chats', 'mailings', 'settings', 'import'] as const;
export type Permission = (typeof PERMISSIONS)[number];

/** A role is nothing but its permissions. Code asks for a permission, never for a member of staff's role. */
export const ROLE_PERMISSIONS: Record<Role, readonly Permission[]> = {
  guest: [],
  reception: RECEPTION,
  admin: PERMISSIONS,
  housekeeping: ['cleaning'],
};

export function isStaff(who: { role: Role } | null): boolean {
  return who !== null && ROLE_PERMISSIONS[who.role].length > 0;
}

export function may(who: { role: Role | null } | null | undefined, permission: Permission): boolean {
  return who?.role ? ROLE_PERMISSIONS[who.role].includes(permission) : false;
}
