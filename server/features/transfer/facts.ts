import type { BookingStatus } from '@contract/api/bookings';
import type { Day, TimeOfDay } from '@contract/dates';
import { type Kopecks, sum } from '@contract/money';
import { cleanName } from '@contract/names';
import type { StoredBooking } from '../../domain/bookings/stored';
import type { Contact } from '../../domain/bookings/tables';
import type { Sale } from '../../domain/pricing/sale';
import { findDoor } from '../../domain/rooms/doors';
import type { Hotel } from '../../hotel/settings/schema';
import { hashOf } from '../../platform/base/secrets';
import { toJson } from '../../platform/db/tables';
import type { Planned } from './plan';
import type { Baseline } from './tables';

// A file's booking and a stored one, in the one form in which they are compared.

export interface RoomFacts {
  status: BookingStatus;
  start: Day;
  finish: Day;
  category: string;
  adults: number;
  children: number[];
  early: TimeOfDay | null;
  late: TimeOfDay | null;
  total: Kopecks;
}

export const SUMS = ['paid', 'penalty', 'charges'] as const;
export type Sums = Record<(typeof SUMS)[number], Kopecks>;

export const GUEST_FIELDS = ['surname', 'name', 'phone', 'email', 'wishes'] as const;
export type Guest = Contact & { wishes: string };

export interface Facts {
  rooms: RoomFacts[];
  /** One for each room, or the empty string. */
  doors: string[];
  guest: Guest;
  sums: Sums;
}

/** What belongs to the whole booking counts with its first room. */
export function roomTotals({ rooms, lines }: Sale): Kopecks[] {
  return rooms.map(({ position }, index) =>
    sum(lines.filter(({ room }) => room === position || (room === null && index === 0)).map(({ total }) => total)),
  );
}

function roomFacts(sale: Sale, statuses: readonly BookingStatus[]): RoomFacts[] {
  const totals = roomTotals(sale);
  return sale.rooms.map(({ start, finish, category, adults, children, early, late }, index) => ({
    status: statuses[index] ?? 'confirmed',
    start,
    finish,
    category,
    adults,
    children,
    early: early?.time ?? null,
    late: late?.time ?? null,
    total: totals[index] ?? 0,
  }));
}

function guestOf({ surname, name, phone, email, wishes }: Guest): Guest {
  return { surname: cleanName(surname), name: cleanName(name), phone, email, wishes };
}

export function storedFacts(booking: StoredBooking, { paid, penalty, charges }: Sums): Facts {
  const { sale, stays } = booking;
  return {
    rooms: roomFacts(
      sale,
      stays.map(({ status }) => status),
    ),
    doors: stays.map(({ door }) => door ?? ''),
    guest: guestOf(booking),
    sums: { paid, penalty, charges },
  };
}

const NO_MONEY: Sums = { paid: 0, penalty: 0, charges: 0 };

/** A sum that the file has no column for stays as in `unsaid`. */
export function fileFacts(hotel: Hotel, { rows, sale, roomStatuses }: Planned, unsaid = NO_MONEY): Facts {
  const sumOf = (column: keyof Sums): Kopecks =>
    rows[0][column] === undefined ? unsaid[column] : sum(rows.map((row) => row[column] ?? 0));
  return {
    rooms: roomFacts(sale, roomStatuses),
    doors: rows.map(({ door, category }) => door && (findDoor(hotel, door, category)?.door ?? door)),
    guest: guestOf(rows[0]),
    sums: { paid: sumOf('paid'), penalty: sumOf('penalty'), charges: sumOf('charges') },
  };
}

export const hashOfFacts = (facts: unknown): string => hashOf(JSON.stringify(facts));

/** `file` is what the file says, and `stored` what the booking has become by it. */
export function baselineOf(layout: string, file: Facts, stored = file): Baseline {
  return {
    layout,
    written: hashOfFacts(file),
    rooms: hashOfFacts(stored.rooms),
    doors: toJson(file.doors),
    contact: hashOfFacts(stored.guest),
  };
}
