import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useField } from 'react-final-form';
import { type Day, instantAt } from '@contract/dates';
import { MAX_WISHES_LENGTH } from '@contract/limits';
import { ChoiceField, FieldGrid, TextAreaField, TextField } from '@/components/form/fields';
import { PhoneField } from '@/components/form/read-fields';
import { Panel } from '@/components/page';
import { useIsWalkIn } from '@/entities/stay-pickers/use-walk-in';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { serverNow } from '@/lib/server-time';

const TEXTS = {
  title: { ru: 'На кого оформить бронь', en: 'Who is the booking for?' },
  anyEmail: { ru: 'Email, если есть', en: 'Email (optional)' },
  phoneHint: { ru: '+7 или код другой страны', en: 'With the country code, such as +44' },
  arrival: { ru: 'Заезд с {time}. Когда вас ждать?', en: 'Check-in is from {time}. When will you arrive?' },
  arrivalNow: { ru: 'Заселиться можно сейчас. Когда вас ждать?', en: 'You can check in now. When will you arrive?' },
  now: { ru: 'Сейчас', en: 'Now' },
  unknown: { ru: 'Пока не знаю', en: 'Not sure yet' },
  wishes: { ru: 'Пожелания', en: 'Special requests' },
  wishesHint: { ru: 'Например, тихий номер повыше', en: 'For example, a quiet room on a high floor' },
} satisfies Texts;

const LATER_ARRIVALS = ['14:00', '16:00', '18:00', '20:00', '22:00'];

export function GuestFields({ needsEmail = true }: { needsEmail?: boolean }): ReactNode {
  const t = useT();
  return (
    <Panel title={t(TEXTS.title)}>
      <FieldGrid>
        <TextField name="guest.name" kind="name" label={t(COMMON.name)} autoComplete="given-name" />
        <TextField name="guest.surname" kind="name" label={t(COMMON.surname)} autoComplete="family-name" />
        <PhoneField name="guest.phone" label={t(COMMON.phone)} placeholder={t(TEXTS.phoneHint)} autoComplete="tel" />
        <TextField
          name="guest.email"
          kind="email"
          label={t(needsEmail ? COMMON.email : TEXTS.anyEmail)}
          autoComplete="email"
        />
      </FieldGrid>
    </Panel>
  );
}

export function ArrivalFields({ start }: { start: Day }): ReactNode {
  const t = useT();
  const { check_in, timezone } = useHotel();
  const isWalkIn = useIsWalkIn(start);
  const times = [check_in, ...LATER_ARRIVALS.filter((time) => time > check_in)].filter(
    (time) => instantAt(start, time, timezone) > serverNow(),
  );
  const { input } = useField<string>('arrival_time');
  // A time that was chosen for other dates may have passed on these.
  const hasPassed = input.value !== '' && !times.includes(input.value);
  const forget = useEffectEvent(() => input.onChange(''));
  useEffect(() => {
    if (hasPassed) forget();
  }, [hasPassed]);
  return (
    <Panel>
      <ChoiceField
        name="arrival_time"
        look="pills"
        label={t(isWalkIn ? TEXTS.arrivalNow : TEXTS.arrival, { time: check_in })}
        options={[
          { value: '', label: t(isWalkIn ? TEXTS.now : TEXTS.unknown) },
          ...times.map((time) => ({ value: time, label: time })),
        ]}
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
