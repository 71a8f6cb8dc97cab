import Type from 'typebox';
import type { HotelDocument } from '../hotel-document';
import { type Calls, Day, Nullable } from '../schema';
import { CalendarNight } from './search';

export const settingsFormCalls = {
  'POST /desk/settings/prices': {
    summary: "Six weeks of a room's prices and stay rules under settings that are not saved yet. It changes nothing",
    input: Type.Object({
      hotel: Type.Unsafe<HotelDocument>({
        type: 'object',
        additionalProperties: true,
        description: '`categories`, `tariffs`, `priceRules`, `stayRules` and `meals`, as a save would send them',
      }),
      category: Type.String({ maxLength: 64 }),
      tariff: Type.String({ maxLength: 64 }),
      start: Day,
    }),
    output: Type.Object({
      /** Null if a save would refuse those keys. */
      nights: Nullable(Type.Array(CalendarNight)),
    }),
  },
} satisfies Calls;
