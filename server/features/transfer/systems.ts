import type { BookingStatus } from '@contract/api/bookings';
import { type Column, SKIP } from '@contract/imports';
import { essenceOf, finderOf } from './columns';

/** Another system's export, in which a word that is vague elsewhere has one meaning. */
export interface System {
  name: string;
  /** The headings that tell it from all others. */
  marks: string[];
  columnNamed?: (heading: string) => Column | typeof SKIP | undefined;
  statusNamed?: (cell: string) => BookingStatus | undefined;
  /** A travel site, whose name is the source of its bookings. */
  isSite?: boolean;
  /** The site takes the guest's money, and the file's sum is what it pays out, even for a cancelled stay. */
  paysOut?: boolean;
  /** A booking of several rooms has their categories in one cell, and no count. */
  listsRooms?: boolean;
}

const SYSTEMS: System[] = [
  {
    name: 'Booking.com',
    marks: ['Book number', 'Guest name(s)'],
    columnNamed: finderOf([
      ['total', 'Price'],
      ['rooms', 'Rooms'],
    ]),
    isSite: true,
  },
  {
    name: 'Airbnb',
    marks: ['Confirmation code', 'Listing', 'Earnings'],
    columnNamed: finderOf([['total', 'Earnings']]),
    isSite: true,
    paysOut: true,
  },
  {
    name: 'Cloudbeds',
    marks: ['Reservation Number', 'Check in Date', 'Grand Total'],
    statusNamed: finderOf([['confirmed', 'Confirmation pending']]),
    listsRooms: true,
  },
  {
    name: 'Mews',
    marks: ['Number', 'Requested category', 'Space category'],
    columnNamed: finderOf([
      ['number', 'Number'],
      [SKIP, 'Confirmation number'],
      ['tariff', 'Rate'],
    ]),
    statusNamed: finderOf([
      ['checked_in', 'Started'],
      ['checked_out', 'Processed'],
    ]),
  },
];

export function systemOf(headings: readonly string[]): System | undefined {
  const present = new Set(headings.map(essenceOf));
  return SYSTEMS.find(({ marks }) => marks.every((mark) => present.has(essenceOf(mark))));
}
