import type { ReactNode } from 'react';
import { MAX_WISHES_LENGTH } from '@contract/limits';
import { ChoiceField, FieldGrid, TextAreaField, TextField } from '@/components/form/fields';
import { Panel } from '@/components/page';
import { COMMON } from '@/i18n/common';
import { useT, type Texts } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';

const TEXTS = {
  title: { ru: 'На кого оформить бронь', en: 'Who is the booking for' },
  phoneHint: { ru: '+7 или код другой страны', en: 'With the country code, such as +44' },
  arrival: { ru: 'Заезд с {time}. Когда вас ждать?', en: 'Check-in is from {time}. When will you arrive?' },
  unknown: { ru: 'Пока не знаю', en: 'Not sure yet' },
  wishes: { ru: 'Пожелания', en: 'Wishes' },
  wishesHint: { ru: 'Например, тихий номер повыше', en: 'A quiet room on a high floor, say' },
} satisfies Texts;

const LATER_ARRIVALS = ['14:00', '16:00', '18:00', '20:00', '22:00'];

export function GuestFields(): ReactNode {
  const t = useT();
  return (
    <Panel title={t(TEXTS.title)}>
      <FieldGrid>
        <TextField name="guest.name" kind="name" label={t(COMMON.name)} autoComplete="given-name" />
        <TextField name="guest.surname" kind="name" label={t(COMMON.surname)} autoComplete="family-name" />
        <TextField
          name="guest.phone"
          kind="phone"
          label={t(COMMON.phone)}
          placeholder={t(TEXTS.phoneHint)}
          autoComplete="tel"
        />
        <TextField name="guest.email" kind="email" label={t(COMMON.email)} autoComplete="email" />
      </FieldGrid>
    </Panel>
  );
}

export function ArrivalFields(): ReactNode {
  const t = useT();
  const { check_in } = useHotel();
  const times = [check_in, ...LATER_ARRIVALS.filter((time) => time > check_in)];
  return (
    <Panel>
      <ChoiceField
        name="arrival_time"
        look="pills"
        label={t(TEXTS.arrival, { time: check_in })}
        options={[{ value: '', label: t(TEXTS.unknown) }, ...times.map((time) => ({ value: time, label: time }))]}
      />
      <TextAreaField
        name="wishes"
        rows={2}
        label={t(TEXTS.wishes)}
        placeholder={t(TEXTS.wishesHint)}
        maxLength={MAX_WISHES_LENGTH}
      />
    </Panel>
  );
}
