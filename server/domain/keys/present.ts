import type { Lock } from '../../providers/locks/provider';
import type { Attention } from '@contract/api/desk';
import type { BookingKeys, CodedDoors, DoorLock, KeyTrouble } from '@contract/api/keys';
import { formatInstant } from '@contract/dates';
import type { Language, Text } from '@contract/language';
import { formatPhone } from '@contract/phone';
import type { Context } from '../../platform/core/context';
import { LockError } from '../../providers/locks/provider';
import { bookingNumbers } from '../bookings/numbers';
import type { StoredBooking } from '../bookings/stored';
import { keyFrom, opensByCode } from './codes';
import { codedDoors, lockNameFor, lockOf, openerOf } from './doors';
import { lockProvider } from './issue';
import { waysToSend } from './messages';
import { type DoorCode, isCurrent, loadCodes } from './stored';
import type { KeyProblem } from './tables';

const PROBLEMS: Record<KeyProblem, Text> = {
  account: {
    ru: 'TTLock не принимает учётную запись отеля: проверьте настройки сервера.',
    en: 'TTLock does not accept the hotel’s account: check the server’s settings.',
  },
  quota: { ru: 'Исчерпан месячный лимит запросов к TTLock.', en: 'The monthly limit of calls to TTLock is used up.' },
  clock: {
    ru: 'Часы сервера неточны, и TTLock отклоняет запросы.',
    en: 'The server’s clock is wrong, so TTLock refuses its calls.',
  },
  no_lock: {
    ru: 'Замок не найден: в TTLock ровно один замок должен называться как номер.',
    en: 'No lock was found: exactly one lock in TTLock must be named after the room.',
  },
  offline: {
    ru: 'Замок не на связи: проверьте шлюз и батарейки.',
    en: 'The lock is offline: check its gateway and batteries.',
  },
  busy: { ru: 'Замок занят.', en: 'The lock is busy.' },
  exists: { ru: 'Замок не принял код.', en: 'The lock did not accept the code.' },
  full: {
    ru: 'Память замка заполнена: удалите старые коды в приложении TTLock.',
    en: 'The lock is full: delete old codes in the TTLock app.',
  },
  no_answer: { ru: 'Замок не отвечает.', en: 'The lock is not responding.' },
  lost: {
    ru: 'Код пропал из замка. Если гость всё ещё живёт в этом номере, выдайте новый из брони.',
    en: 'The code has gone from the lock. If the guest still has this room, issue a new one from the booking.',
  },
  no_box_code: {
    ru: 'Код ключницы не записан: введите его на странице «Замки».',
    en: 'The key box’s code is missing: enter it under Door codes.',
  },
};

function troubleWith(ctx: Context, code: DoorCode, language: Language): Text | null {
  const cause = code.problem ? PROBLEMS[code.problem][language] : '';
  const until = formatInstant(code.ends_at, language, ctx.hotel.timezone);
  if (code.status === 'failed')
    return {
      ru: `У гостя нет кода. ${cause} Пока откройте дверь обычным ключом.`,
      en: `The guest has no code. ${cause} Meanwhile, let them in with an ordinary key.`,
    };
  if (code.status === 'ready' && cause)
    return {
      ru: `Срок кода не удалось изменить: он действует до ${until}. ${cause}`,
      en: `The code’s dates could not be changed: it works until ${until}. ${cause}`,
    };
  if (code.status !== 'retired' || code.ready_at === null || code.is_lost) return null;
  if (code.kind === 'box')
    return {
      ru: 'Прежний гость знает код ключницы. Смените его и запишите новый на странице «Замки».',
      en: 'The last guest knows the key box’s code. Change it, and enter the new one under Door codes.',
    };
  if (code.ends_at <= ctx.now() || (code.kind === 'gateway' && !cause)) return null;
  return {
    ru: `Прежний код открывает дверь до ${until}. ${cause || 'У замка нет шлюза.'} Удалить код можно у двери, в приложении TTLock.`,
    en: `An old code opens the door until ${until}. ${cause || 'The lock has no gateway.'} It can be deleted at the door, in the TTLock app.`,
  };
}

async function troublesOf(ctx: Context, codes: readonly DoorCode[], language: Language): Promise<KeyTrouble[]> {
  const numberOf = await bookingNumbers(
    ctx,
    codes.map(({ booking_id }) => booking_id),
  );
  return codes.flatMap((code) => {
    const message = troubleWith(ctx, code, language)?.[language];
    const { id, door, kind, status, booking_id } = code;
    return message
      ? [
          {
            id,
            door,
            number_booking: numberOf(booking_id),
            message,
            is_box: kind === 'box',
            is_old: status === 'retired',
          },
        ]
      : [];
  });
}

/** Guests without a code, codes that could not be revoked, and key boxes whose code is not known. */
export async function keysNeedingAttention(
  ctx: Context,
  language: Language,
): Promise<Pick<Attention, 'keys' | 'key_boxes'>> {
  const known = await ctx.db.selectFrom('key_boxes').select('door').execute();
  return {
    keys: await troublesOf(ctx, await loadCodes(ctx, { isLive: true }), language),
    key_boxes: (await codedDoors(ctx)).filter(
      (door) => openerOf(ctx.hotel, door) === 'box' && !known.some((box) => box.door === door),
    ),
  };
}

export async function presentBookingKeys(
  ctx: Context,
  booking: StoredBooking,
  language: Language,
): Promise<BookingKeys> {
  const codes = await loadCodes(ctx, { bookingId: booking.id, isLive: true });
  const rooms: BookingKeys['rooms'] = [];
  for (const stay of booking.stays) {
    const code = codes.find((each) => each.stay_id === stay.id && isCurrent(each));
    if (stay.status !== 'checked_in' || stay.door === null || !(code || opensByCode(ctx, stay.door))) continue;
    const { phone, email } = await waysToSend(ctx, booking, stay);
    rooms.push({
      position: stay.position,
      door: stay.door,
      state: keyFrom(code).state,
      id: code?.id ?? null,
      kind: code?.kind ?? null,
      until: code && code.kind !== 'box' ? code.ends_at : null,
      goes_to: [formatPhone(phone), email].filter(Boolean),
    });
  }
  return { rooms, troubles: await troublesOf(ctx, codes, language) };
}

/** Asks the provider, so that staff see which doors have found their locks before a guest does. */
export async function presentDoors(ctx: Context, language: Language): Promise<CodedDoors> {
  const { hotel, providers } = ctx;
  const doors = await codedDoors(ctx);
  const locked = doors.filter((door) => openerOf(hotel, door) === 'lock');
  let locks: Lock[] = [];
  let problem: KeyProblem | null = null;
  try {
    if (providers.locks || locked.length > 0)
      locks = await lockProvider(ctx).locks(locked.map((door) => lockNameFor(hotel, door)));
  } catch (error) {
    if (!(error instanceof LockError)) throw error;
    problem = error.problem;
  }
  const boxes = await ctx.db.selectFrom('key_boxes').select(['door', 'changed_at']).execute();
  const current = (await loadCodes(ctx, { isLive: true })).filter(isCurrent);
  const numberOf = await bookingNumbers(
    ctx,
    current.map(({ booking_id }) => booking_id),
  );
  const shown = ({ id, name, battery, hasGateway }: Lock): DoorLock => ({ id, name, battery, has_gateway: hasGateway });
  const rows = doors.map((door) => {
    const [is_box, code] = [!locked.includes(door), current.find((each) => each.door === door)];
    const lock = is_box ? undefined : lockOf(hotel, door, locks);
    return {
      door,
      is_box,
      lock: lock ? shown(lock) : null,
      box_changed_at: boxes.find((box) => box.door === door)?.changed_at ?? null,
      state: keyFrom(code).state,
      number_booking: code ? numberOf(code.booking_id) : null,
    };
  });
  return {
    problem: problem && PROBLEMS[problem][language],
    doors: rows,
    other_locks: locks.filter(({ id }) => !rows.some(({ lock }) => lock?.id === id)).map(shown),
  };
}
