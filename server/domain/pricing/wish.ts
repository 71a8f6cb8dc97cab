import type { Day } from '@contract/dates';

// What someone asks to buy, before it is checked against the hotel's settings.

/** Who stays in one room. */
export interface Party {
  adults: number;
  /** Their ages. */
  children?: number[];
}

export interface RoomWish extends Party {
  category: string;
  tariff: string;
  bed?: string;
  meal?: string;
  extraBeds?: number;
  cots?: number;
}

export interface ExtraWish {
  id: string;
  quantity: number;
}

/** Everything that decides a price. */
export interface Wish {
  start: Day;
  finish: Day;
  rooms: RoomWish[];
  extras?: ExtraWish[];
  promo?: string;
  points?: number;
}
