import type { TimeOfDay } from './dates';
import { plainText, type Reading, refused } from './reading';

const SPELLING = /^(\d{1,2})(?:[:.,\- ]?(\d{2}))? ?(?:([ap])\.?m\.?|ч\.?|h)?$/;

/** Takes `9`, `930`, `9.30`, `21-00` and `9 pm`. Without am or pm, it is the 24-hour clock. */
export function readTime(typed: string): Reading<TimeOfDay> {
  const [, hoursTyped, minutes = '00', half] = SPELLING.exec(plainText(typed).trim().toLowerCase()) ?? [];
  if (hoursTyped === undefined) return refused('Нужно время, например 9:30', 'Enter a time, such as 9:30');
  const hours = Number(hoursTyped);
  const isOnClock = half ? hours >= 1 && hours <= 12 : hours <= 23;
  if (!isOnClock || Number(minutes) > 59)
    return refused('В сутках есть время от 0:00 до 23:59', 'Enter a time between 0:00 and 23:59');
  const ofDay = half ? (hours % 12) + (half === 'p' ? 12 : 0) : hours;
  return { value: `${String(ofDay).padStart(2, '0')}:${minutes}` };
}
