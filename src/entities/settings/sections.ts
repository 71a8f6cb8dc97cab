import type { Section } from './form';
import { booking, extras } from './booking-sections';
import { loyalty, offers, promos } from './discount-sections';
import { contacts, guide, hotel, legal, look } from './hotel-sections';
import { company, payments, taxes } from './money-sections';
import { orders, restaurant, services, spa } from './order-sections';
import { seasons, tariffs } from './price-sections';
import { chat, checkIn, limits } from './reception-sections';
import { channels, rooms } from './room-sections';

export const SECTIONS: readonly Section[] = [
  hotel,
  look,
  contacts,
  guide,
  rooms,
  tariffs,
  seasons,
  extras,
  booking,
  channels,
  promos,
  offers,
  loyalty,
  restaurant,
  spa,
  services,
  orders,
  checkIn,
  chat,
  payments,
  taxes,
  company,
  legal,
  limits,
];
