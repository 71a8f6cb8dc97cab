import Type, { type Static } from 'typebox';
import { type Calls, Done, Instant, OneOf } from '../schema';

const LimitName = OneOf([
  'own-share',
  'unpaid-rooms',
  'calls',
  'chat-storage',
  'transfers',
  'sockets',
  'linked-searches',
]);
export type LimitName = Static<typeof LimitName>;

export const ReachedLimit = Type.Object({
  name: LimitName,
  /** What guests were refused, and what staff can do about it. */
  message: Type.String(),
  /** The unpaid bookings that take up a limit on rooms. */
  bookings: Type.Array(Type.String()),
  at: Instant,
});
export type ReachedLimit = Static<typeof ReachedLimit>;

export const limitCalls = {
  'POST /desk/attention/limit-seen': {
    summary: 'Take a limit off the list, until it turns a guest away again',
    input: Type.Object({ name: LimitName }),
    output: Done,
  },
} satisfies Calls;
