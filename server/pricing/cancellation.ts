import type { Terms } from '@contract/api/stay';
import { HOUR_MS, instantAt, type Day, type Instant } from '@contract/dates';
import { percentOf, sum, type Kopecks } from '@contract/money';
import type { Hotel } from '../hotel/schema';
import type { Tariff } from './settings';
import type { CancellationRule, Line } from './sold';

/** The tariff's rule, or the Russian one wherever that is kinder to the guest. */
export function cancellationRule(hotel: Hotel, tariff: Tariff, start: Day): CancellationRule {
  const isRussian = hotel.booking.russianCancellationRule;
  const deadlines: Instant[] = [];
  if (!tariff.irrevocable)
    deadlines.push(instantAt(start, hotel.checkIn, hotel.timezone) - tariff.freeCancelHours * HOUR_MS);
  if (isRussian) deadlines.push(instantAt(start, '00:00', hotel.timezone));
  return {
    freeUntil: deadlines.length > 0 ? Math.max(...deadlines) : null,
    penaltyPercent: tariff.irrevocable ? 100 : (tariff.penaltyPercent ?? null),
    oneNightAtMost: isRussian,
    prepaid: tariff.irrevocable,
  };
}

/** What cancelling costs once it is no longer free. `lines` are one room's. */
export function latePenalty(rule: CancellationRule, lines: readonly Line[]): Kopecks {
  const firstNight = lines.find((line) => line.kind === 'night')?.total ?? 0;
  if (rule.penaltyPercent === null) return firstNight;
  const share = percentOf(sum(lines.map((line) => line.total)), rule.penaltyPercent);
  return rule.oneNightAtMost ? Math.min(share, firstNight) : share;
}

export function termsAt(rule: CancellationRule, lines: readonly Line[], now: Instant): Terms {
  const isStillFree = rule.freeUntil !== null && now < rule.freeUntil;
  return { free_until: isStillFree ? rule.freeUntil : null, penalty: latePenalty(rule, lines), prepaid: rule.prepaid };
}

export function penaltyAt(rule: CancellationRule, lines: readonly Line[], now: Instant): Kopecks {
  const terms = termsAt(rule, lines, now);
  return terms.free_until === null ? terms.penalty : 0;
}
