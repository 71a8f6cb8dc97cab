import { Button } from '@mantine/core';
import { CalendarRange } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Restriction } from '@contract/api/search';
import { Callout } from '@/components/callout';
import type { Dates } from '@/entities/stay-pickers/stay-calendar';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';

const TEXTS = { take: { ru: 'Выбрать {dates}', en: 'Choose {dates}' } } satisfies Texts;

interface RestrictedRoomsProps {
  restrictions: readonly Restriction[];
  onPick: (dates: Dates) => void;
}

/** The free rooms that are missing from the offers because of a stay rule, and the dates that would bring them. */
export function RestrictedRooms({ restrictions, onPick }: RestrictedRoomsProps): ReactNode {
  const [t, format, hotel] = [useT(), useFormat(), useHotel()];
  return restrictions.map(({ categories, message, instead }) => (
    <Callout
      key={message}
      icon={CalendarRange}
      title={hotel.categories
        .filter(({ id }) => categories.includes(id))
        .map(({ name }) => name)
        .join(', ')}
      actions={
        instead && (
          <Button size="sm" variant="default" onClick={() => onPick(instead)}>
            {t(TEXTS.take, { dates: format.dayRange(instead.start, instead.finish) })}
          </Button>
        )
      }
    >
      {message}
    </Callout>
  ));
}
