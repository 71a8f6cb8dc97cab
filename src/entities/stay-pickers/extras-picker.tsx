import type { ReactNode } from 'react';
import type { ExtraChoice } from '@contract/api/itinerary';
import type { Extra } from '@contract/api/search';
import type { Day } from '@contract/dates';
import { CounterRow } from '@/components/counter';
import { Panel } from '@/components/page';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useApi } from '@/lib/use-api';
import { useIsWalkIn } from './use-walk-in';

const TEXTS = {
  title: { ru: 'Дополнительные услуги', en: 'Extras' },
  stay: { ru: '{price}', en: '{price}' },
  night: { ru: '{price} за ночь', en: '{price} a night' },
  guest: { ru: '{price} с гостя', en: '{price} per guest' },
  guest_night: { ru: '{price} с гостя за ночь', en: '{price} per guest per night' },
} satisfies Texts;

interface Choosing {
  chosen: ExtraChoice[];
  onChange: (chosen: ExtraChoice[]) => void;
}

/** The hotel's extras in a panel, or nothing if it has none. */
export function ExtrasPicker({ start, chosen, onChange }: Choosing & { start: Day }): ReactNode {
  const isWalkIn = useIsWalkIn(start);
  const { data: all = [] } = useApi('GET /booking/dopservices', {}, { keepPreviousData: true });
  const extras = all.filter(
    ({ id, early_check_in }) => !(isWalkIn && early_check_in) || chosen.some((extra) => extra.id === id),
  );
  return extras.length > 0 && <ExtrasPanel extras={extras} chosen={chosen} onChange={onChange} />;
}

export function ExtrasPanel({ extras, chosen, onChange }: Choosing & { extras: readonly Extra[] }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  return (
    <Panel title={t(TEXTS.title)}>
      {extras.map(({ id, name, description, price, per, max }) => (
        <CounterRow
          key={id}
          label={name}
          hint={[t(TEXTS[per], { price: format.money(price) }), description].filter(Boolean).join(' · ')}
          value={chosen.find((extra) => extra.id === id)?.quantity ?? 0}
          max={max}
          onChange={(quantity) =>
            onChange([...chosen.filter((extra) => extra.id !== id), ...(quantity > 0 ? [{ id, quantity }] : [])])
          }
        />
      ))}
    </Panel>
  );
}
