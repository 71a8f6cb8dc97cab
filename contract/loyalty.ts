import type { Text } from './language';

/** From the lowest up. */
export const LEVELS = ['silver', 'gold', 'platinum'] as const;
export type Level = (typeof LEVELS)[number];

export const LEVEL_NAMES: Record<Level, Text> = {
  silver: { ru: 'Серебряная карта', en: 'Silver card' },
  gold: { ru: 'Золотая карта', en: 'Gold card' },
  platinum: { ru: 'Платиновая карта', en: 'Platinum card' },
};

export const POINTS_REASONS = ['earned', 'earning_reversed', 'spent', 'returned', 'adjusted'] as const;
export type PointsReason = (typeof POINTS_REASONS)[number];

export const REASON_NAMES: Record<PointsReason, Text> = {
  earned: { ru: 'За проживание', en: 'For a stay' },
  earning_reversed: { ru: 'Отмена начисления', en: 'Award reversed' },
  spent: { ru: 'Оплата баллами', en: 'Paid with points' },
  returned: { ru: 'Возврат баллов', en: 'Points returned' },
  adjusted: { ru: 'Изменено отелем', en: 'Adjusted by the hotel' },
};

/** Among the hotel's `features` while a stay earns points at some level. */
export const POINTS_FEATURE = 'points';
