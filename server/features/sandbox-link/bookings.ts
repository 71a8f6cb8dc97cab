import type { PretendBooking, PretendWish } from '@contract/api/link';
import { daysBetween, wallClock } from '@contract/dates';
import type { Text } from '@contract/language';
import { today } from '../../hotel/lookup';
import type { Category } from '../../hotel/settings/pricing';
import { invalid, notFound, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import {
  addToBooks,
  dueOf,
  editBooks,
  freeRooms,
  type Kept,
  pretendPrice,
  pretendRoomType,
  readBooks,
} from '../../providers/pms/pretend-books';
import { isLive, roomRefusal } from '../../providers/pms/pretend-rules';

const MAX_NIGHTS = 100;
const MAX_LISTED = 200;
const FIRST_NUMBER = 90_000_001;

const conflict = (code: string, text: Text): Refusal => new Refusal(409, code, text);

async function lockBooks(tx: Tx): Promise<void> {
  if (!tx.providers.pms?.isPretend)
    throw conflict('not_linked', {
      ru: 'Учебный TravelLine не подключён',
      en: 'The pretend TravelLine is not connected',
    });
  await tx.lock('pretend-pms');
}

function present(kept: Kept): PretendBooking {
  const { number, customer, site, stay } = kept.booking;
  const { status, roomTypeId: room_type, roomId: room, start, finish, total } = stay;
  const { surname, name, phone } = customer;
  return { number, surname, name, phone, site, status, room_type, room, start, finish, total, due: dueOf(kept) };
}

/** Gives the wish's category, if it has a room beside the `others`. */
function checkWish(ctx: Context, { room_type, start, finish }: PretendWish, others: Kept[]): Category {
  const category = ctx.hotel.categories.find((each) => pretendRoomType(each) === room_type);
  if (!category) throw invalid('room_type', { ru: 'такой категории нет', en: 'there is no such room type' });
  if (finish <= start)
    throw invalid('finish', { ru: 'выезд должен быть позже заезда', en: 'departure must be after arrival' });
  if (finish < today(ctx)) throw invalid('finish', { ru: 'эта дата уже прошла', en: 'this day has passed' });
  if (daysBetween(start, finish) > MAX_NIGHTS)
    throw invalid('finish', { ru: `не больше ${MAX_NIGHTS} ночей`, en: `at most ${MAX_NIGHTS} nights` });
  if (freeRooms(category, others, start, finish) > 0) return category;
  throw conflict('sold_out', {
    ru: 'На эти даты все номера этой категории проданы',
    en: 'Every room of this type is sold on these dates',
  });
}

/** What a wish says of a booking, whether it makes or changes one. */
interface Terms {
  booking: Pick<Kept['booking'], 'customer' | 'site'>;
  stay: Pick<Kept['booking']['stay'], 'roomTypeId' | 'start' | 'finish' | 'guests' | 'total'>;
}

function termsOf(wish: PretendWish, category: Category, stayId: string): Terms {
  const { surname, name, phone = '', site = null, room_type: roomTypeId, start, finish } = wish;
  const guests = [{ id: stayId, name: { surname, name } }];
  return {
    booking: { customer: { surname, name, phone, email: '' }, site },
    stay: { roomTypeId, start, finish, guests, total: pretendPrice(category, start, finish) },
  };
}

async function make(tx: Tx, wish: PretendWish): Promise<Kept> {
  const all = await readBooks(tx.db);
  const id = String(FIRST_NUMBER + all.length);
  const { booking, stay } = termsOf(wish, checkWish(tx, wish, all), id);
  const now = wallClock(tx.now(), tx.hotel.timezone);
  // A kiosk cannot sell such a booking an early check-in, so a morning's trial would end in a wait for check-in time.
  const checkIn = wish.start === now.day && now.time < tx.hotel.checkIn ? now.time : null;
  const unused = { roomId: null, checkOut: null, checkedInAt: null, checkedOutAt: null };
  return addToBooks(
    tx.db,
    {
      ...booking,
      number: `${wish.start.replaceAll('-', '')}-0000-${id}`,
      language: 'ru',
      wishes: '',
      currency: 'RUB',
      stay: { ...stay, ...unused, id, checkIn, status: 'confirmed', adults: 1, children: [] },
    },
    wish.is_prepaid ? [{ at: tx.now(), methodId: 'site', amount: stay.total, comment: '' }] : [],
  );
}

function change(tx: Tx, wish: PretendWish, kept: Kept, all: Kept[]): void {
  const old = kept.booking.stay;
  if (!isLive(old))
    throw conflict('closed', { ru: 'Бронь отменена или завершена', en: 'The booking is cancelled or over' });
  if (old.status === 'checked_in' && (wish.start !== old.start || wish.room_type !== old.roomTypeId))
    throw conflict('in_house', {
      ru: 'Гость уже заехал: дату заезда и категорию изменить нельзя',
      en: 'The guest has checked in, so the arrival and the room type cannot change',
    });
  const others = all.filter((other) => other !== kept);
  const terms = termsOf(wish, checkWish(tx, wish, others), old.id);
  const stay = { ...old, ...terms.stay };
  const rivals = others.map(({ booking }) => booking.stay);
  if (stay.roomId && (stay.roomTypeId !== old.roomTypeId || roomRefusal(stay, stay.roomId, rivals))) {
    if (old.status === 'checked_in')
      throw conflict('door_taken', { ru: 'Этот номер ждёт другого гостя', en: 'This room awaits another guest' });
    stay.roomId = null;
  }
  kept.booking = { ...kept.booking, ...terms.booking, stay };
}

export async function bookPretend(tx: Tx, wish: PretendWish, number?: string): Promise<PretendBooking> {
  await lockBooks(tx);
  const kept = number ? await editBooks(tx.db, number, (old, all) => change(tx, wish, old, all)) : await make(tx, wish);
  if (!kept) throw notFound();
  return present(kept);
}

export async function cancelPretend(tx: Tx, number: string): Promise<PretendBooking> {
  await lockBooks(tx);
  const kept = await editBooks(tx.db, number, ({ booking: { stay } }) => {
    if (stay.checkedInAt !== null)
      throw conflict('in_house', { ru: 'Гость уже заехал', en: 'The guest has checked in' });
    stay.status = 'cancelled';
  });
  if (!kept) throw notFound();
  return present(kept);
}

export async function listPretend({ db }: Context): Promise<PretendBooking[]> {
  return (await readBooks(db)).slice(-MAX_LISTED).toReversed().map(present);
}
