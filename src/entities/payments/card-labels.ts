import type { SavedCard } from '@contract/api/payments';
import { wallClock } from '@contract/dates';
import { useFormat } from '@/i18n/format';
import { useT, type Texts } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';

const TEXTS = {
  card: { ru: 'Карта', en: 'Card' },
  mir: { ru: 'Мир', en: 'Mir' },
  active: { ru: 'До {expiry} · добавлена {day}', en: 'Expires {expiry} · added {day}' },
  expired: { ru: 'Срок действия истёк', en: 'Expired' },
  locked: { ru: 'Заблокирована: добавьте заново', en: 'Locked: add it again' },
} satisfies Texts;

/** A card's digits are what pays with it, so cards of one brand are told apart by their order and their expiry. */
export function useCardLabels(cards: readonly SavedCard[]): (card: SavedCard) => { label: string; hint: string } {
  const t = useT();
  const format = useFormat();
  const { timezone } = useHotel();
  return ({ card_id, brand, status, expiry, added_at }) => {
    const name = brand === 'Mir' ? t(TEXTS.mir) : brand || t(TEXTS.card);
    const alike = cards.filter((card) => card.brand === brand);
    return {
      label: alike.length > 1 ? `${name} (${alike.findIndex((card) => card.card_id === card_id) + 1})` : name,
      hint: t(TEXTS[status], {
        expiry: `${expiry.slice(5)}/${expiry.slice(2, 4)}`,
        day: format.day(wallClock(added_at, timezone).day, { dateStyle: 'short' }),
      }),
    };
  };
}
