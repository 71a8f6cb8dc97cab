import { daysBetween, type Day } from '@contract/dates';
import { turnsByKey } from '../../platform/base/turns';
import { type Caller, originOf } from '../../platform/http/caller';

/** Up to this many room-nights, an answer is too quick to be worth a queue. */
const SMALL_ROOM_NIGHTS = 30;

type InLine = <Answer>(
  caller: Caller,
  asked: { start: Day; finish: Day; rooms: readonly unknown[] },
  answer: () => Promise<Answer>,
) => Promise<Answer>;

/** An origin's large questions are answered one after another, so sending many at once delays only their sender. */
export function oneAtATime(): InLine {
  const inTurn = turnsByKey();
  return (caller, { start, finish, rooms }, answer) =>
    rooms.length * daysBetween(start, finish) <= SMALL_ROOM_NIGHTS ? answer() : inTurn(originOf(caller), answer);
}
