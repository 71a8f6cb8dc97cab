import { ConciergeBell, Utensils } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Choices } from '@/components/choices';
import { CounterRow } from '@/components/counter';
import { TextField } from '@/components/form/fields';
import { Panel } from '@/components/page';
import type { Draft } from './draft';
import { WORDS } from './texts';
import { type Texts, useT } from '@/i18n/translate';
import styles from './checkout.module.css';
import type { Terms } from './use-checkout';

const TEXTS = {
  where: { ru: 'Куда подать', en: 'Where to serve' },
  room: { ru: 'В номер', en: 'To my room' },
  theirRoom: { ru: 'В номер', en: 'To the room' },
  table: { ru: 'За столик', en: 'At a table' },
  inRestaurant: { ru: 'В ресторане', en: 'In the restaurant' },
  afterCheckIn: {
    ru: 'Доставка в номер доступна после заселения.',
    en: 'Room delivery is available after check-in.',
  },
  name: { ru: 'На чьё имя', en: 'Name' },
  persons: { ru: 'Число персон', en: 'Number of people' },
} satisfies Texts;

interface MealProps {
  draft: Draft;
  terms: Terms;
  maxPersons: number;
}

export const MealFields = observer(function MealFields({ draft, terms, maxPersons }: MealProps): ReactNode {
  const t = useT();
  const { quote, delivery, room = '' } = terms;
  const options = {
    room: {
      label: t(draft.forRoom ? TEXTS.theirRoom : TEXTS.room),
      hint: t(WORDS.room, { door: room }),
      icon: ConciergeBell,
    },
    table: { label: t(TEXTS.table), hint: t(TEXTS.inRestaurant), icon: Utensils },
  };
  return (
    <Panel title={t(TEXTS.where)}>
      {delivery && (
        <Choices
          label={t(TEXTS.where)}
          hideLabel
          value={delivery}
          options={quote.deliveries.map((value) => ({ value, ...options[value] }))}
          onChange={(value) => draft.choose({ delivery: value })}
        />
      )}
      {!delivery && <p>{t(TEXTS.afterCheckIn)}</p>}
      <div className={styles.pair}>
        <TextField name="name" kind="name" label={t(TEXTS.name)} maxLength={80} />
        <CounterRow
          label={t(TEXTS.persons)}
          value={draft.choices.persons ?? 1}
          min={1}
          max={maxPersons}
          onChange={(persons) => draft.choose({ persons })}
        />
      </div>
    </Panel>
  );
});
