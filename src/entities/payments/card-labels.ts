import type { SavedCard } from '@contract/api/payments';
import { wallClock } from '@contract/dates';
import { useFormat } from '@/i18n/format';
import { useT, type Texts } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';

const TEXTS = {
  card: { ru: 'Карта', en: 'Card' },
  mir: { ru: 'Мир', en: 'Mir' },
  active: { ru: 'Добавлена {day}', en: 'Added {day}' },
  expired: { ru: 'Срок действия истёк', en: 'Expired' },
  locked: { ru: 'Заблокирована: добавьте заново', en: 'Locked: add it again' },
} satisfies Texts;

/** A card's digits are never shown, so the day it was added tells two of one brand apart. */
export function useCardLabels(): (card: SavedCard) => { label: string; hint: string } {
  const t = useT();
  const format = useFormat();
  const { timezone } = useHotel();
  return ({ brand, status, added_at }) => ({
    label: brand === 'Mir' ? t(TEXTS.mir) : brand || t(TEXTS.card),
    hint: t(TEXTS[status], { day: format.day(wallClock(added_at, timezone).day, { dateStyle: 'short' }) }),
  });
}
