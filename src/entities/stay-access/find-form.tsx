import { Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import byDeparture from 'virtual:form/findByDeparture';
import byDoor from 'virtual:form/findByDoor';
import byDoorAndDeparture from 'virtual:form/findByDoorAndDeparture';
import byNumber from 'virtual:form/findByNumber';
import type { Input } from '@contract/api';
import { LINKED_SALES } from '@contract/linked-sales';
import { Choices } from '@/components/choices';
import { FieldGrid, TextField } from '@/components/form/fields';
import { DayField } from '@/components/form/read-fields';
import { SchemaForm, SubmitButton } from '@/components/form/schema-form';
import { Problem } from '@/components/problem';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { api, beginVisit } from '@/lib/api';
import { ApiError } from '@/lib/api-error';
import { useHotel } from '@/lib/hotel';
import { showArrival } from './use-arrival';

const TEXTS = {
  by: { ru: 'Что вы знаете о брони', en: 'How to find your booking' },
  number: { ru: 'Номер брони', en: 'Booking number' },
  numberHint: {
    ru: 'Подойдёт и наш номер брони, и номер с сайта, где вы бронировали.',
    en: 'Use our booking number, or the one from the site where you booked.',
  },
  siteHint: {
    ru: 'Бронировали на другом сайте? Его номер брони может не подойти: ищите по дате выезда.',
    en: 'Booked on a travel site? Its number may not work here: search by your departure date.',
  },
  tryFinish: {
    ru: 'По этому номеру бронь не нашлась: сайты бронирования не всегда сообщают его нам. Укажите дату выезда, и мы найдём её по фамилии.',
    en: 'We could not find that number: travel sites do not always pass theirs on to us. Enter your departure date, and we will find the booking by surname.',
  },
  finish: { ru: 'Дата выезда', en: 'Departure date' },
  byNumber: { ru: 'По номеру брони', en: 'By booking number' },
  byFinish: { ru: 'По дате выезда', en: 'By departure date' },
  door: { ru: 'Номер комнаты', en: 'Room number' },
  find: { ru: 'Найти бронь', en: 'Find my booking' },
} satisfies Texts;

export type Purpose = 'in' | 'out';

type Wanted = Input<'POST /arrival/find'>;

const CHECKS = { in: { number: byNumber, finish: byDeparture }, out: { number: byDoor, finish: byDoorAndDeparture } };

export function FindForm({ purpose, onFound }: { purpose: Purpose; onFound: (number: string) => void }): ReactNode {
  const [t, { today, features }] = [useT(), useHotel()];
  const isLinked = features.includes(LINKED_SALES);
  const [by, setBy] = useState<'number' | 'finish'>('number');
  const [problem, setProblem] = useState<string | null>(null);

  async function find({ surname, number, finish, door }: Wanted): Promise<void> {
    setProblem(null);
    try {
      const wanted = by === 'finish' ? { surname, finish, door } : { surname, number, door };
      const found = await api('POST /arrival/find', { ...wanted, with_view: purpose === 'in' }, { quiet: true });
      if (found.view) showArrival(found.view);
      onFound(found.number_booking);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const mayBeSites = isLinked && by === 'number' && error.status === 404;
      if (mayBeSites) setBy('finish');
      setProblem(mayBeSites ? t(TEXTS.tryFinish) : error.message);
    }
  }

  return (
    <SchemaForm<Wanted> check={CHECKS[purpose][by]} onSubmit={find}>
      <Stack gap="sm" onFocus={beginVisit}>
        {(purpose === 'in' || isLinked) && (
          <Choices
            hideLabel
            look="pills"
            label={t(TEXTS.by)}
            value={by}
            onChange={setBy}
            options={[
              { value: 'number', label: t(TEXTS.byNumber) },
              { value: 'finish', label: t(TEXTS.byFinish) },
            ]}
          />
        )}
        <FieldGrid>
          <TextField name="surname" kind="name" label={t(COMMON.surname)} maxLength={80} />
          {by === 'number' && (
            <TextField
              name="number"
              kind="serial"
              label={t(TEXTS.number)}
              maxLength={32}
              enterKeyHint={purpose === 'in' ? 'send' : undefined}
            />
          )}
          {by === 'finish' && (
            <DayField
              name="finish"
              label={t(TEXTS.finish)}
              lies="ahead"
              first={purpose === 'in' ? today : undefined}
              enterKeyHint={purpose === 'in' ? 'send' : undefined}
            />
          )}
          {purpose === 'out' && (
            <TextField name="door" kind="serial" label={t(TEXTS.door)} maxLength={20} enterKeyHint="send" />
          )}
        </FieldGrid>
        {problem ? (
          <Problem>{problem}</Problem>
        ) : (
          by === 'number' && <Text c="dimmed">{t(isLinked ? TEXTS.siteHint : TEXTS.numberHint)}</Text>
        )}
        <SubmitButton>{t(TEXTS.find)}</SubmitButton>
      </Stack>
    </SchemaForm>
  );
}
