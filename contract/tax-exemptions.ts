import type { Text } from './language';

/** Who pays no tourist tax, on proof. `local` is for whomever the municipality adds. */
export const TAX_EXEMPTIONS = ['hero', 'veteran', 'siege', 'disability', 'local'] as const;
export type TaxExemption = (typeof TAX_EXEMPTIONS)[number];

export const EXEMPTION_NAMES: Record<TaxExemption, Text> = {
  hero: { ru: 'Герой или полный кавалер ордена Славы', en: 'Hero, or full holder of an Order of Glory' },
  veteran: { ru: 'Ветеран или участник боевых действий', en: 'War veteran or combatant' },
  siege: { ru: 'Житель блокадного или осаждённого города', en: 'Siege survivor' },
  disability: {
    ru: 'Инвалид I–II группы, с детства или ребёнок-инвалид',
    en: 'Disability of group I or II, or from childhood',
  },
  local: { ru: 'Местная льгота', en: 'Local exemption' },
};
