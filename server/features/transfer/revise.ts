import { isDeepStrictEqual } from 'node:util';
import type { Text } from '@contract/language';
import { isManagedElsewhere } from '../../domain/bookings/master';
import { hasArrived, isLive } from '../../domain/bookings/status';
import { fromJson } from '../../platform/db/tables';
import { baselineOf, type Facts, GUEST_FIELDS, hashOfFacts, type RoomFacts } from './facts';
import type { Known } from './known';
import type { Baseline } from './tables';

// What a newer file may make of a booking that is here. Whatever was done here since the last file stays.

const KEPT = {
  madeHere: { ru: 'Бронь оформлена здесь, а не пришла из файла', en: 'It was made here, and not brought by a file' },
  linked: { ru: 'Эту бронь ведёт TravelLine', en: 'TravelLine manages this booking' },
  changedHere: { ru: 'После импорта бронь меняли здесь', en: 'It has been changed here since it was imported' },
  moneyHere: {
    ru: 'После импорта здесь работали со счётом этой брони',
    en: 'Its bill has been worked on here since it was imported',
  },
  arrived: {
    ru: 'Гость уже заезжал: такое изменение делают на стойке',
    en: 'Its guest has arrived, so only the desk can make this change',
  },
  held: {
    ru: 'В файле бронь не подтверждена: решите на стойке',
    en: 'The file has it as unconfirmed, so the desk must decide',
  },
  contact: {
    ru: 'Данные гостя исправляли здесь, они останутся',
    en: 'The guest’s details were corrected here, and stay',
  },
  door: { ru: 'Комнату назначили на стойке, она останется', en: 'Its door was assigned at the desk, and stays' },
} satisfies Record<string, Text>;

/**
 * A booking imported by an earlier version has no baseline. If nobody has changed it, its current state serves as one.
 */
export function baselineFor({ baseline, booking, facts }: Known): Baseline | undefined {
  return baseline ?? (booking.version === 1 ? baselineOf('', facts) : undefined);
}

/** Why no file may change it any more. */
export function whyOwn(known: Known): Text | undefined {
  const { booking, facts } = known;
  const baseline = baselineFor(known);
  if (isManagedElsewhere(booking)) return KEPT.linked;
  if (booking.source !== 'import') return KEPT.madeHere;
  if (baseline?.rooms !== hashOfFacts(facts.rooms)) return KEPT.changedHere;
  const doors = fromJson(baseline.doors);
  if (facts.rooms.some((room, index) => hasArrived(room) && doors[index] && facts.doors[index] !== doors[index]))
    return KEPT.changedHere;
  return known.hasOwnMoney ? KEPT.moneyHere : undefined;
}

/** A stay that has begun can only go on, or end. */
function whyNotBecome(was: RoomFacts, room: RoomFacts | undefined): Text | undefined {
  if (room?.status === 'expired') return KEPT.held;
  if (!hasArrived(was)) return undefined;
  const goesOn = room && (room.status === was.status || room.status === 'checked_out');
  return goesOn && room.start === was.start && room.category === was.category ? undefined : KEPT.arrived;
}

export interface Revision {
  after: Facts;
  /** The baseline to keep with it. */
  baseline: Baseline;
  /** What of the file is not taken, and why. */
  remark?: Text;
}

/** The door that the desk chose stays, unless the guest has gone into another or the category is another. */
function doorAfter(now: Facts, file: Facts, earlier: readonly string[], index: number): string {
  const [was, room, own = '', written = ''] = [
    now.rooms[index],
    file.rooms[index],
    now.doors[index],
    file.doors[index],
  ];
  if (!room || !isLive(room.status)) return own;
  if (was?.category !== room.category || !isLive(was.status)) return written;
  if (!written) return own;
  const isDesks = own !== (earlier[index] ?? '') && (own !== '' || written === earlier[index]);
  return isDesks && !hasArrived(room) ? own : written;
}

/** Gives the reason instead, if it must stay as it is. */
export function revise(known: Known, file: Facts, layout: string, written: Facts): Revision | Text {
  const now = known.facts;
  const obstacle = whyOwn(known) ?? now.rooms.map((was, index) => whyNotBecome(was, file.rooms[index])).find(Boolean);
  if (obstacle) return obstacle;
  const earlier = baselineFor(known) as Baseline;
  // An empty cell erases nothing.
  const guest = { ...now.guest };
  for (const field of GUEST_FIELDS) guest[field] = file.guest[field] || guest[field];
  const isGuestOwn = earlier.contact !== hashOfFacts(now.guest);
  const doors = file.rooms.map((_, index) => doorAfter(now, file, fromJson(earlier.doors), index));
  const after = { ...file, doors, guest: isGuestOwn ? now.guest : guest };
  const isDoorOwn = file.rooms.some(
    (room, index) => isLive(room.status) && file.doors[index] && file.doors[index] !== doors[index],
  );
  return {
    after,
    baseline: { ...baselineOf(layout, written, after), ...(isGuestOwn && { contact: earlier.contact }) },
    remark: isGuestOwn && !isDeepStrictEqual(guest, now.guest) ? KEPT.contact : isDoorOwn ? KEPT.door : undefined,
  };
}
