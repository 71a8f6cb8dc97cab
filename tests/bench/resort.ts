import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { addDays, daysBetween, nightsOf, type Day } from '@contract/dates';

// Reads the resort hotel of: Nuno Antonio, Ana de Almeida and Luis Nunes, "Hotel booking demand datasets",
// Data in Brief 22 (2019), 41–49, CC BY 4.0. The data is not in this repository.

export const NIGHT_PRICE_ROUBLES = 5000;
const MONTHS = 'JanFebMarAprMayJunJulAugSepOctNovDec';
/** The data has head counts and no ages. */
const [CHILD_AGE, BABY_AGE] = [5, 0];

export interface ResortStay {
  category: string;
  start: Day;
  finish: Day;
  nights: number;
  adults: number;
  children: number[];
  /** In hundredths of the file's currency. */
  total: number;
}

export const isValidStay = ({ nights, adults }: ResortStay) => nights > 0 && adults > 0;

/** The checked-out stays by assigned type, in order of booking date, on their real dates. */
export function readResort(file: string): (ResortStay & { hasNegativeRate: boolean })[] {
  const bytes = readFileSync(file);
  const records = parse<Record<string, string>>(file.endsWith('.gz') ? gunzipSync(bytes) : bytes, {
    columns: true,
    bom: true,
  });
  const stays = records
    .filter(
      (record) => record.reservation_status === 'Check-Out' && (record.hotel ?? 'Resort Hotel') === 'Resort Hotel',
    )
    .map((record) => {
      const month = MONTHS.indexOf(record.arrival_date_month!.slice(0, 3)) / 3;
      const midnight = Date.UTC(Number(record.arrival_date_year), month, Number(record.arrival_date_day_of_month));
      const arrival = new Date(midnight).toISOString().slice(0, 10);
      return { record, arrival, bookedOn: addDays(arrival, -Number(record.lead_time)) };
    })
    .sort((a, b) => a.bookedOn.localeCompare(b.bookedOn));
  if (stays.length === 0) throw new Error(`${file} has no rows whose reservation_status is Check-Out`);
  return stays.map(({ record, arrival }) => {
    const nights = Number(record.stays_in_weekend_nights) + Number(record.stays_in_week_nights);
    const aged = (count: string | undefined, age: number) => Array.from({ length: Number(count) || 0 }, () => age);
    return {
      category: record.assigned_room_type!,
      start: arrival,
      finish: addDays(arrival, nights),
      nights,
      adults: Number(record.adults),
      children: [...aged(record.children, CHILD_AGE), ...aged(record.babies, BABY_AGE)],
      total: Math.max(0, Math.round(Number(record.adr) * 100)) * nights,
      hasNegativeRate: Number(record.adr) < 0,
    };
  });
}

export const movedBy = (stays: ResortStay[], days: number): ResortStay[] =>
  stays.map((stay) => ({ ...stay, start: addDays(stay.start, days), finish: addDays(stay.finish, days) }));

/** The same, moved so that the first begins in two days. */
export function loadResort(file: string, today: Day = new Date().toISOString().slice(0, 10)): ResortStay[] {
  const stays = readResort(file);
  return movedBy(stays, daysBetween(stays.map(({ start }) => start).sort()[0]!, today) + 2);
}

/** Each type's most rooms filled on one night, times `share`, rounded down but never to none. */
export function roomCounts(stays: ResortStay[], share = 1) {
  const filled = new Map<string, number>();
  const peaks: Record<string, number> = {};
  for (const { category, start, finish } of stays) {
    peaks[category] ??= 0;
    for (const night of nightsOf(start, finish)) {
      const rooms = (filled.get(category + night) ?? 0) + 1;
      filled.set(category + night, rooms);
      peaks[category] = Math.max(peaks[category], rooms);
    }
  }
  const ids = Object.keys(peaks).sort();
  return Object.fromEntries(ids.map((id) => [id, Math.max(1, Math.floor(peaks[id]! * share))]));
}

/** A hotel file in which every real party fits. */
export function resortHotel(rooms: Record<string, number>) {
  const categories = Object.entries(rooms).map(([id, count]) => ({
    id,
    rooms: count,
    adults: 4,
    children: 10,
    price: NIGHT_PRICE_ROUBLES,
  }));
  return { name: 'Resort', timezone: 'Europe/Lisbon', categories };
}

/** The valid stays, numbered, in the CSV that `foyer import` reads. Every other one is paid. */
export function resortCsv(stays: ResortStay[], status = 'confirmed', prefix = 'R') {
  const rows = stays.filter(isValidStay).map(({ category, start, finish, adults, children, total }, index) => {
    const sum = (total / 100).toFixed(2);
    return [
      `${prefix}-${index + 1}`,
      status,
      start,
      finish,
      category,
      adults,
      children.join(' '),
      sum,
      index % 2 ? sum : 0,
    ].join();
  });
  return ['Booking number,Status,Arrival,Departure,Category,Adults,Ages,Total,Paid', ...rows].join('\n');
}
