import { daysBetween, isDay, wallClock } from '@contract/dates';
import { checkInRefusal, checkOutRefusal, roomRefusal } from '../../server/providers/pms/pretend-rules';
import type { LocalTravelline } from './travelline';
import { dueOf, isCancelled, type Reservation, roomIdOf, type Stay } from './travelline-books';
import {
  bookingReply,
  offerReplies,
  personReply,
  propertyReply,
  reservationReply,
  summaryReply,
} from './travelline-replies';

export type Body = Record<string, string> & { total?: { value: number; currencyCode: string } };

export class Refused extends Error {
  constructor(
    message: string,
    readonly status = 400,
  ) {
    super(message);
  }
}

function refuse(words: string | null | false) {
  if (words) throw new Refused(words);
}

function found<Item>(item: Item | undefined) {
  if (!item) throw new Refused('Не найдено', 404);
  return item;
}

function minute(text: string | null | undefined) {
  refuse(!/^\d{4}-\d\d-\d\dT\d\d:\d\d$/.test(text ?? '') && 'Дата и время записаны неверно');
  return text!;
}

// The plus and the slash break a token that is not escaped.
const toToken = (state: object) => `+/${Buffer.from(JSON.stringify(state)).toString('base64')}`;

function fromToken(token: string) {
  refuse(!token.startsWith('+/') && 'Метка страницы не подходит');
  return JSON.parse(Buffer.from(token.slice(2), 'base64').toString());
}

/** A page goes on after the last item's key, so a change between two pages shifts nothing. */
function paged(
  tl: LocalTravelline,
  sent: URLSearchParams,
  name: string,
  list: (query: URLSearchParams) => [key: number, item: object][],
) {
  const token = sent.get('pageToken');
  const { search, after } = token ? fromToken(token) : { search: sent.toString(), after: -1 };
  const query = new URLSearchParams(search);
  const asked = Number(query.get('maxPageSize') ?? 100);
  refuse(!(asked >= 1 && asked <= 100) && 'На странице не больше 100 записей');
  const rest = list(query).filter(([key]) => tl.repeatsPages || key > after);
  const page = rest.slice(0, Math.min(asked, tl.pageSize));
  return {
    [name]: page.map(([, item]) => item),
    hasNextPage: rest.length > page.length,
    nextPageToken: toToken({ search, after: page.at(-1)?.[0] ?? after }),
  };
}

function searchReservations(tl: LocalTravelline, query: URLSearchParams): [number, object][] {
  const state = query.get('state');
  refuse(state !== 'Active' && state !== 'Cancelled' && 'Не указано состояние');
  const [modified, affected] = ['Modify', 'AffectPeriod'].map((kind) => {
    const edges = [query.get(`start${kind}DateTime`), query.get(`end${kind}DateTime`)];
    if (!edges.some(Boolean)) return null;
    const [from, to] = [minute(edges[0]), minute(edges[1])];
    refuse((from > to || daysBetween(from.slice(0, 10), to.slice(0, 10)) > 365) && 'Период задан неверно');
    return { from, to };
  });
  refuse(!modified && !affected && 'Не указан период');
  const minutes = new Map<number, string>();
  const isWanted = (reservation: Reservation) => {
    const { modifiedAt, stays } = reservation;
    if (isCancelled(reservation) !== (state === 'Cancelled')) return false;
    if (affected && !stays.some((s) => `${s.finish}T12:00` > affected.from && `${s.start}T14:00` < affected.to))
      return false;
    if (!modified) return true;
    if (!minutes.has(modifiedAt)) minutes.set(modifiedAt, Object.values(wallClock(modifiedAt, tl.timezone)).join('T'));
    return modified.from <= minutes.get(modifiedAt)! && minutes.get(modifiedAt)! <= modified.to;
  };
  return [...[...tl.reservations.values()].entries()]
    .filter(([, reservation]) => isWanted(reservation))
    .map(([key, { number }]) => [key, { number }]);
}

function summaries(tl: LocalTravelline, query: URLSearchParams) {
  const [token, stamp, count] = [query.get('continueToken'), query.get('lastModification'), query.get('count')];
  refuse(token !== null && stamp !== null && 'Нужна либо метка, либо время');
  refuse(stamp !== null && !/^[-\d]{10}T[:\d]{8}Z$/.test(stamp) && 'Время записано неверно');
  refuse(Number(count) > 1000 && 'На странице не больше 1000 записей');
  const { since, after } = token ? fromToken(token) : { since: stamp ? Date.parse(stamp) : 0, after: 0 };
  const rest = [...tl.reservations.values()]
    .filter(({ modifiedAt, change }) => modifiedAt >= since && change > after)
    .sort((a, b) => a.change - b.change);
  const page = rest.slice(0, Math.min(Number(count ?? 1000), tl.pageSize));
  const hasMoreData = rest.length > page.length;
  const last = tl.repeatsPages && hasMoreData ? after : (page.at(-1)?.change ?? after);
  return { continueToken: toToken({ since, after: last }), hasMoreData, bookingSummaries: page.map(summaryReply) };
}

function offers(tl: LocalTravelline, query: URLSearchParams) {
  const [start, finish] = [query.get('arrivalDate') ?? '', query.get('departureDate') ?? ''];
  const adults = Number(query.get('adults'));
  refuse(!(isDay(start) && isDay(finish) && adults >= 1) && 'Не хватает дат или гостей');
  const [ahead, nights] = [daysBetween(wallClock(tl.now(), tl.timezone).day, start), daysBetween(start, finish)];
  refuse((ahead < 0 || ahead > 365 || nights < 1 || nights > 100) && 'На эти даты искать нельзя');
  const children = query.getAll('childAges').map(Number);
  if (!tl.maySearch) return { roomStays: [], warnings: [{ code: 'NotEnoughRights', message: 'Нет прав' }] };
  return { roomStays: offerReplies(tl, { start, finish, adults, children }) };
}

function pay(tl: LocalTravelline, stay: Stay, { actionDateTime, pmsPaymentSystemId, total, comment = '' }: Body) {
  const [at, amount] = [minute(actionDateTime), Math.round(Number(total?.value) * 100)];
  refuse(!tl.paymentSystems.some(({ id }) => id === pmsPaymentSystemId) && 'Такого способа оплаты нет');
  refuse(!(amount > 0 && total?.currencyCode === 'RUB') && 'Сумма указана неверно');
  if (stay.payments.some((old) => old.at === at && old.methodId === pmsPaymentSystemId && old.amount === amount))
    return;
  stay.payments.push({ at, methodId: pmsPaymentSystemId!, amount, comment });
  stay.paid += amount;
}

function writeStay(tl: LocalTravelline, stay: Stay, action: string, body: Body) {
  const today = wallClock(tl.now(), tl.timezone).day;
  if (action === 'PUT room') {
    const isKnown = tl.roomTypes.some(({ rooms }) => rooms.map(roomIdOf).includes(body.roomId!));
    refuse(isKnown ? roomRefusal(stay, body.roomId!, tl.stays) : 'Такого номера нет');
    stay.roomId = body.roomId!;
  } else if (action === 'POST check-in') {
    const at = minute(body.actualCheckInDateTime);
    refuse(checkInRefusal(stay, tl.stays, today, at.slice(0, 10)));
    Object.assign(stay, { status: 'checked_in', checkedInAt: at });
  } else if (action === 'POST check-out') {
    const at = minute(body.actualCheckOutDateTime);
    refuse(checkOutRefusal(stay, dueOf(stay), today, at.slice(0, 10)));
    Object.assign(stay, { status: 'checked_out', checkedOutAt: at });
  } else if (action === 'POST process-payment') pay(tl, stay, body);
  else found(undefined);
}

function guestCall(tl: LocalTravelline, id: string, action: string, body: Body) {
  const guest = found(tl.stays.flatMap(({ guests }) => guests).find((each) => each.id === id));
  if (action === 'GET ') return { guest: personReply(guest) };
  found(action === 'PUT personal-document');
  const { type, series, number, effectiveDate, issueAuthority } = body;
  refuse(!type && 'Не указан вид документа');
  refuse([series, number].some((part) => part && !/^[\p{L}\d]{1,64}$/u.test(part)) && 'Лишние знаки в номере');
  refuse(type === 'Passport' && !(series && number && effectiveDate && issueAuthority) && 'Паспорт заполнен не весь');
  guest.document = body;
  return null;
}

/** A reply's body, or null for a 204. `path` is what follows the property's id. */
export function route(
  tl: LocalTravelline,
  { method, api, path, query }: { method: string; api: string; path: string[]; query: URLSearchParams },
  body: Body,
): object | null {
  const [kind = '', id, third = '', stayId, action] = path;
  const name = `${api} ${kind}`;
  if (name === 'pms/v2 guests') return guestCall(tl, id!, `${method} ${third}`, body);
  if (name === 'pms/v2 reservations' && third === 'room-stays') {
    const stay = found(tl.reservations.get(id!)?.stays.find((each) => each.id === stayId));
    if (`${method} ${action}` === 'GET find-available-payment-systems')
      return paged(tl, query, 'paymentSystems', () =>
        tl.paymentSystems.map((each, key) => [key, { pmsPaymentSystemId: each.id, displayName: each.name }]),
      );
    tl.change(id!, () => writeStay(tl, stay, `${method} ${action}`, body));
    return null;
  }
  found(method === 'GET' && !third);
  if (name === 'content/v1 ') return propertyReply(tl);
  if (name === 'search/v1 room-stays') return offers(tl, query);
  if (name === 'read-reservation/v1 bookings')
    return id ? { booking: bookingReply(tl, found(tl.reservations.get(id))) } : summaries(tl, query);
  if (name === 'pms/v2 rooms')
    return paged(tl, query, 'rooms', () => [
      ...tl.roomTypes
        .flatMap(({ id: roomTypeId, rooms }) =>
          rooms.map((displayName) => ({ id: roomIdOf(displayName), displayName, roomTypeId, floorId: null })),
        )
        .entries(),
    ]);
  found(name === 'pms/v2 reservations');
  if (id === 'search') return paged(tl, query, 'reservations', (asked) => searchReservations(tl, asked));
  return { reservation: reservationReply(found(tl.reservations.get(id!))) };
}
