import Type from 'typebox';
import { Choice, Group, Id, List, type Problem, repeatedIds, Roubles, Text, Whole } from './fields';
import type { Hotel } from './schema';

const TimePrice = Group(
  { perHour: Type.Optional(Roubles({ description: 'Without it, half of the night’s price' })) },
  { default: {} },
);

export const deskSettings = {
  stayTimes: Group(
    {
      early: TimePrice,
      late: TimePrice,
      cleaningMinutes: Whole(0, 600, { default: 60, description: 'Kept free between two guests of one room' }),
    },
    { default: {}, description: 'Early check-in and late check-out' },
  ),
  charges: List(
    Group({ id: Id(), name: Text(), price: Roubles(), tax: Choice(['goods', 'services'], { default: 'goods' }) }),
    { description: 'The price list for the minibar, the laundry and the like' },
  ),
};

export const checkDesk = (hotel: Hotel): Problem[] => repeatedIds(hotel.charges, 'charges');
