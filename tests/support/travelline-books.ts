import { type Day, daysBetween, type Instant } from '@contract/dates';
import type { PmsStay } from '../../server/providers/pms/provider';

export const PROPERTY_ID = '4410';

export interface RoomType {
  id: string;
  name: string;
  /** A night's, in kopecks. */
  price: number;
  rooms: string[];
}

interface Guest {
  id: string;
  surname: string;
  name: string;
  document?: Record<string, string>;
}

/** Money is in kopecks. `tax` is due beyond the total. */
export interface Stay {
  id: string;
  status: PmsStay['status'];
  roomTypeId: string;
  roomId: string | null;
  start: Day;
  finish: Day;
  adults: number;
  children: number[];
  total: number;
  tax: number;
  paid: number;
  guests: Guest[];
  payments: { at: string; methodId: string; amount: number; comment: string }[];
  /** Local minutes, such as `2027-06-01T14:05`. */
  checkedInAt: string | null;
  checkedOutAt: string | null;
}

export interface Reservation {
  number: string;
  customer: Guest & { phone: string; email: string };
  site: string | null;
  wishes: string;
  currency: string;
  stays: Stay[];
  createdAt: Instant;
  modifiedAt: Instant;
  /** The place of its latest change among all changes. */
  change: number;
}

interface StayWish extends Partial<Pick<Stay, 'start' | 'finish' | 'adults' | 'children' | 'total' | 'tax' | 'paid'>> {
  roomType?: string;
  /** Its name, such as 101. */
  room?: string;
  guests?: { surname: string; name: string }[];
}

interface Wish extends StayWish, Partial<Pick<Reservation, 'site' | 'wishes' | 'currency'>> {
  surname?: string;
  name?: string;
  phone?: string;
  email?: string;
  stays?: StayWish[];
}

export const roomIdOf = (name: string) => `room-${name}`;
export const dueOf = ({ total, tax, paid }: Stay) => Math.max(0, total + tax - paid);
export const isCancelled = ({ stays }: Reservation) => stays.every(({ status }) => status === 'cancelled');

/** What TravelLine holds, and what the hotel's staff do there. They may overbook. */
export class TravellineBooks {
  now: () => Instant = Date.now;
  timezone = 'Europe/Moscow';
  roomTypes: RoomType[] = [
    { id: '52', name: 'Двухместный', price: 1_000_000, rooms: ['101', '102', '103'] },
    { id: '53', name: 'Одноместный', price: 600_000, rooms: ['201'] },
  ];
  paymentSystems = [
    { id: 'guarantee==', name: 'Гарантия банковской картой' },
    { id: 'transfer==', name: 'Безналичный расчёт' },
    { id: 'cash==', name: 'Наличные' },
    { id: 'card==', name: 'Банковская карта' },
  ];
  readonly reservations = new Map<string, Reservation>();
  private lastId = 7000;
  private lastChange = 0;

  get stays() {
    return [...this.reservations.values()].flatMap(({ stays }) => stays);
  }

  get(number: string) {
    return this.reservations.get(number)!;
  }

  book({ surname = 'Пробнов', name = 'Пётр', phone = '', email = '', stays = [{}], ...wish }: Wish) {
    const customer = { id: this.nextId(), surname, name, phone, email };
    const made = stays.map((stay, index) => this.makeStay({ ...wish, ...stay }, index === 0 ? [customer] : []));
    const number = `${made[0]!.start.replaceAll('-', '')}-${PROPERTY_ID}-9000${this.nextId()}`;
    const { site = null, wishes = '', currency = 'RUB' } = wish;
    const stamps = { createdAt: this.now(), modifiedAt: 0, change: 0 };
    this.reservations.set(number, { number, customer, site, wishes, currency, stays: made, ...stamps });
    return this.change(number);
  }

  /** An edit that is made in any other way is one that no list tells of. */
  change(number: string, edit: (reservation: Reservation) => unknown = () => {}) {
    const reservation = this.get(number);
    edit(reservation);
    return Object.assign(reservation, { modifiedAt: this.now(), change: (this.lastChange += 1) });
  }

  addStay(number: string, wish: StayWish = {}) {
    const { start, finish } = this.get(number).stays[0]!;
    return this.change(number, ({ stays }) => stays.push(this.makeStay({ start, finish, ...wish }, [])));
  }

  cancel(number: string) {
    return this.change(number, ({ stays }) => stays.forEach((stay) => (stay.status = 'cancelled')));
  }

  private nextId() {
    return String((this.lastId += 1));
  }

  private makeStay({ start, finish, room, guests, ...wish }: StayWish, otherwise: Guest[]): Stay {
    if (!start || !finish) throw new Error('A stay needs its dates');
    const roomTypeId = wish.roomType ?? this.roomTypes[0]!.id;
    const price = this.roomTypes.find(({ id }) => id === roomTypeId)?.price ?? 500_000;
    return {
      id: this.nextId(),
      status: 'confirmed',
      roomTypeId,
      roomId: room ? roomIdOf(room) : null,
      start,
      finish,
      adults: wish.adults ?? guests?.length ?? 1,
      children: wish.children ?? [],
      total: wish.total ?? price * daysBetween(start, finish),
      tax: wish.tax ?? 0,
      paid: wish.paid ?? 0,
      guests: guests?.map((guest) => ({ ...guest, id: this.nextId() })) ?? otherwise,
      payments: [],
      checkedInAt: null,
      checkedOutAt: null,
    };
  }
}
