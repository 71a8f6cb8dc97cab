import type { Day } from '@contract/dates';
import type { Kopecks } from '@contract/money';
import type { PmsStay } from './provider';

// What TravelLine is documented to refuse. Each rule gives the refusal's words, or null.

type Stay = Pick<PmsStay, 'id' | 'status' | 'roomId' | 'start' | 'finish'>;

export const isLive = ({ status }: Stay): boolean => status === 'confirmed' || status === 'checked_in';

export function roomRefusal(stay: Stay, roomId: string, all: readonly Stay[]): string | null {
  if (!isLive(stay)) return 'Проживание отменено или завершено';
  const rivals = all.filter((other) => other.id !== stay.id && other.roomId === roomId && isLive(other));
  return rivals.some(({ start, finish }) => start < stay.finish && stay.start < finish)
    ? 'Номер в эти даты занят'
    : null;
}

export function checkInRefusal(stay: Stay, all: readonly Stay[], today: Day, day: Day): string | null {
  if (stay.status === 'checked_in') return 'Гость уже заселён';
  if (!stay.roomId) return 'Номер не назначен';
  if (stay.start > today) return 'День заезда ещё не наступил';
  if (day !== stay.start) return 'Заселить можно только днём заезда';
  return roomRefusal(stay, stay.roomId, all);
}

export function checkOutRefusal(stay: Stay, due: Kopecks, today: Day, day: Day): string | null {
  if (stay.status !== 'checked_in') return 'Гость не заселён';
  if (stay.finish > today) return 'День выезда ещё не наступил';
  if (day !== stay.finish) return 'Выселить можно только днём выезда';
  return due > 0 ? 'Проживание оплачено не полностью' : null;
}
