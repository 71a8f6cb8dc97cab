import { Button, Group } from '@mantine/core';
import { CalendarRange, CalendarX, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Availability } from '@contract/api/search';
import { Panel } from '@/components/page';
import { Empty } from '@/components/states';
import type { Dates } from '@/entities/stay-pickers/stay-calendar';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import styles from './booking.module.css';

const TEXTS = {
  soldOut: {
    ru: 'На ваши даты свободных номеров нет, попробуйте другие даты',
    en: 'We are sold out on your dates. Please try other dates',
  },
  nearest: { ru: 'Вот ближайшие, когда мы сможем вас принять:', en: 'These are the nearest dates we can offer:' },
  suitable: { ru: 'Вот ближайшие даты, которые подойдут:', en: 'These are the nearest suitable dates:' },
  askUs: {
    ru: 'Выберите другие даты или спросите у администратора. {phone}',
    en: 'Choose other dates, or ask at reception. {phone}',
  },
  from: { ru: 'от {price}', en: 'from {price}' },
  capacity: { ru: 'Превышена максимальная вместимость номера', en: 'That is more than a room’s maximum capacity' },
  capacityHint: {
    ru: 'Столько гостей не поместится в один номер. Добавьте ещё номер.',
    en: 'One room cannot sleep that many guests. Please add another room.',
  },
  minNights: { ru: 'Слишком короткий срок', en: 'That stay is too short' },
  minNightsHint: { ru: 'Минимальный срок проживания — {nights}.', en: 'The shortest stay is {nights}.' },
} satisfies Texts;

interface NothingFreeProps extends Pick<Availability, 'alternatives' | 'restrictions'> {
  obstacle: NonNullable<Availability['obstacle']>;
  onPick: (dates: Dates) => void;
}

function Reason({ obstacle, alternatives, restrictions, onPick }: NothingFreeProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const { phone, tariffs } = useHotel();
  if (obstacle === 'capacity') return <Empty icon={Users} title={t(TEXTS.capacity)} hint={t(TEXTS.capacityHint)} />;
  const rule = restrictions?.[0]?.message;
  if (obstacle === 'min_nights' && !rule) {
    const nights = format.count('nights', Math.min(...tariffs.map((tariff) => tariff.min_nights)));
    return <Empty icon={CalendarRange} title={t(TEXTS.minNights)} hint={t(TEXTS.minNightsHint, { nights })} />;
  }
  return (
    <Empty
      icon={rule ? CalendarRange : CalendarX}
      title={rule ?? t(TEXTS.soldOut)}
      hint={alternatives.length > 0 ? t(rule ? TEXTS.suitable : TEXTS.nearest) : t(TEXTS.askUs, { phone: phone ?? '' })}
    >
      <Group justify="center">
        {alternatives.map(({ start, finish, total }) => (
          <Button
            key={start}
            size="lg"
            variant="light"
            className={styles.alternative}
            onClick={() => onPick({ start, finish })}
          >
            {format.dayRange(start, finish)} <small>{t(TEXTS.from, { price: format.money(total) })}</small>
          </Button>
        ))}
      </Group>
    </Empty>
  );
}

/** Says why nothing is offered, and what would be. */
export function NothingFree(props: NothingFreeProps): ReactNode {
  return (
    <Panel>
      <Reason {...props} />
    </Panel>
  );
}
