import type { BookingStatus } from '@contract/api/bookings';
import type { Day, Instant } from '@contract/dates';
import type { Text } from '@contract/language';
import { formatMoney, type Kopecks } from '@contract/money';
import { Refusal } from '../../platform/base/refusal';
import { hasRunOut } from '../inventory/holds';

/** Every way in which a room stay's status can change. */
export const TRANSITIONS = {
  /** Money that comes late revives a hold if its rooms are still free. */
  confirm: { from: ['held', 'expired'], to: 'confirmed' },
  /** A hold reads as expired from the moment that it runs out, which is before this is written. */
  expire: { from: ['held', 'expired'], to: 'expired' },
  cancel: { from: ['held', 'confirmed'], to: 'cancelled' },
  no_show: { from: ['confirmed'], to: 'no_show' },
  check_in: { from: ['confirmed'], to: 'checked_in' },
  check_out: { from: ['checked_in'], to: 'checked_out' },
  undo_check_in: { from: ['checked_in'], to: 'confirmed' },
  undo_no_show: { from: ['no_show'], to: 'confirmed' },
  /** Only a linked system does this, or a newer import of a booking that an earlier one brought. */
  undo_cancel: { from: ['cancelled'], to: 'confirmed' },
  undo_check_out: { from: ['checked_out'], to: 'checked_in' },
} satisfies Record<string, { from: BookingStatus[]; to: BookingStatus }>;

export type Transition = keyof typeof TRANSITIONS;

export function canTake({ status }: { status: BookingStatus }, transition: Transition): boolean {
  return TRANSITIONS[transition].from.some((from) => from === status);
}

const PRECEDENCE: BookingStatus[] = ['checked_in', 'held', 'confirmed', 'checked_out', 'no_show', 'expired'];

/** A booking is in the house while any room is, then awaited while any room is, and over only when all are. */
export function statusFrom(stays: readonly { status: BookingStatus }[]): BookingStatus {
  return PRECEDENCE.find((status) => stays.some((stay) => stay.status === status)) ?? 'cancelled';
}

/** A booking ends when its last room leaves. One that has left early must not keep the others' departure late. */
export function departureFrom(stays: readonly { status: BookingStatus; finish: Day }[]): Day {
  const remaining = stays.filter(({ status }) => status !== 'checked_out');
  return (remaining.length > 0 ? remaining : stays).reduce((last, { finish }) => (finish > last ? finish : last), '');
}

/** The stored status, unless it is a hold that has run out. */
export function statusNow(status: BookingStatus, holdUntil: Instant | null, now: Instant): BookingStatus {
  return status === 'held' && hasRunOut(holdUntil, now) ? 'expired' : status;
}

/** Whether the booking is still to come, under way or completed. */
export function isLive(status: BookingStatus): boolean {
  return status !== 'cancelled' && status !== 'expired' && status !== 'no_show';
}

export function hasArrived({ status }: { status: BookingStatus }): boolean {
  return status === 'checked_in' || status === 'checked_out';
}

const REASONS: Record<BookingStatus, Text> = {
  held: { ru: 'бронирование ещё не оплачено', en: 'the booking has not been paid yet' },
  confirmed: { ru: 'гость ещё не заселился', en: 'the guest has not checked in yet' },
  checked_in: { ru: 'гость уже заселился', en: 'the guest has already checked in' },
  checked_out: { ru: 'гость уже выехал', en: 'the guest has already checked out' },
  cancelled: { ru: 'бронирование отменено', en: 'the booking is cancelled' },
  expired: { ru: 'время на оплату истекло', en: 'the time to pay has run out' },
  no_show: { ru: 'гость не приехал', en: 'the guest did not arrive' },
};

export function wrongStatus(status: BookingStatus): Refusal {
  const text = {
    ru: `Это действие недоступно: ${REASONS[status].ru}`,
    en: `This cannot be done: ${REASONS[status].en}`,
  };
  return new Refusal(409, 'wrong_status', text, undefined, { status });
}

export function assertStatus({ status }: { status: BookingStatus }, allowed: readonly BookingStatus[]): void {
  if (!allowed.includes(status)) throw wrongStatus(status);
}

/** Refuses a command from someone who was looking at an older state of the booking. */
export function assertVersion({ version }: { version: number }, seen: number | undefined): void {
  if (seen === undefined || seen === version) return;
  const text = {
    ru: 'Бронирование только что изменилось. Проверьте, что в нём теперь, и повторите',
    en: 'The booking has just been changed. Please review it and try again',
  };
  throw new Refusal(409, 'stale_version', text, 'version', { version });
}

export function priceChanged(total: Kopecks, cause?: Text): Refusal {
  const text = {
    ru: `${cause ? `${cause.ru}. ` : ''}Цена изменилась: теперь итого ${formatMoney(total, 'ru')}. Проверьте и подтвердите ещё раз`,
    en: `${cause ? `${cause.en}. ` : ''}The price has changed: the total is now ${formatMoney(total, 'en')}. Check it and confirm again`,
  };
  return new Refusal(409, 'price_changed', text, 'total', { total });
}

/** A deadline may pass between seeing a penalty and confirming. */
export function assertPenalty(penalty: Kopecks, seen: Kopecks | undefined): void {
  if (seen === undefined || seen === penalty) return;
  const text = {
    ru: `Условия изменились: теперь удерживается ${formatMoney(penalty, 'ru')}. Проверьте и подтвердите ещё раз`,
    en: `The terms have changed: the penalty is now ${formatMoney(penalty, 'en')}. Check it and confirm again`,
  };
  throw new Refusal(409, 'penalty_changed', text, 'penalty', { penalty });
}

/** Free cancellation may end between seeing the terms and confirming. */
export function assertTerms(cost: Kopecks, seen: Kopecks | undefined): void {
  if (seen === undefined || cost <= seen) return;
  const text = {
    ru: `Условия изменились: теперь при отмене удерживается ${formatMoney(cost, 'ru')}. Проверьте и подтвердите ещё раз`,
    en: `The terms have changed: cancelling now costs ${formatMoney(cost, 'en')}. Check them and confirm again`,
  };
  throw new Refusal(409, 'terms_changed', text, 'cancellation_cost', { cancellation_cost: cost });
}
