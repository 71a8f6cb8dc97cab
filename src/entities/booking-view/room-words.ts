import type { PricedRoom } from '@contract/api/itinerary';
import { describeParties } from '@/entities/stay-pickers/stay-words';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';

const TEXTS = {
  ages: { ru: '(возраст:\u00a0{ages})', en: '(aged {ages})' },
  tariff: { ru: 'Тариф «{name}»', en: '“{name}” rate' },
  extraBeds: {
    ru: '{n, plural, =1 {Дополнительная кровать} other {Дополнительных кроватей: #}}',
    en: '{n, plural, =1 {Extra bed} other {# extra beds}}',
  },
  cots: {
    ru: '{n, plural, =1 {Детская кроватка} other {Детских кроваток: #}}',
    en: '{n, plural, =1 {Cot} other {# cots}}',
  },
} satisfies Texts;

export function useRoomWords(): Record<'guests' | 'options', (room: PricedRoom) => string> {
  const t = useT();
  const format = useFormat();
  return {
    guests: (room) =>
      describeParties(format, [room]) +
      (room.children.length > 0 ? ` ${t(TEXTS.ages, { ages: room.children.join(', ') })}` : ''),
    options: (room) =>
      [
        t(TEXTS.tariff, { name: room.tariff_name }),
        room.meal_name,
        room.bed_name,
        room.extra_beds > 0 && t(TEXTS.extraBeds, { n: room.extra_beds }),
        room.cots > 0 && t(TEXTS.cots, { n: room.cots }),
      ]
        .filter(Boolean)
        .join(' · '),
  };
}
