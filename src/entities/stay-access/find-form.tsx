import { Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import byDeparture from 'virtual:form/findByDeparture';
import byDoor from 'virtual:form/findByDoor';
import byNumber from 'virtual:form/findByNumber';
import type { Input } from '@contract/api';
import { Choices } from '@/components/choices';
import { FieldGrid, TextField } from '@/components/form/fields';
import { DayField } from '@/components/form/read-fields';
import { SchemaForm, SubmitButton } from '@/components/form/schema-form';
import { Problem } from '@/components/problem';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { ApiError } from '@/lib/api-error';
import { useHotel } from '@/lib/hotel';

const TEXTS = {
  by: { ru: 'Что вы знаете о брони', en: 'What you know of the booking' },
  number: { ru: 'Номер брони', en: 'Booking number' },
  numberHint: {
    ru: 'Подойдёт и наш номер брони, и номер с сайта, где вы бронировали.',
    en: 'Our booking number works, and so does the one from the site where you booked.',
  },
  finish: { ru: 'Дата выезда', en: 'Departure date' },
  byNumber: { ru: 'По номеру брони', en: 'By booking number' },
  byFinish: { ru: 'По дате выезда', en: 'By departure date' },
  door: { ru: 'Номер комнаты', en: 'Room number' },
  find: { ru: 'Найти бронь', en: 'Find my booking' },
} satisfies Texts;

export type Purpose = 'in' | 'out';

type Wanted = Input<'POST /arrival/find'>;

export function FindForm({ purpose, onFound }: { purpose: Purpose; onFound: (number: string) => void }): ReactNode {
  const [t, { today }] = [useT(), useHotel()];
  const [by, setBy] = useState<'number' | 'finish'>('number');
  const [problem, setProblem] = useState<string | null>(null);

  async function find({ surname, number, finish, door }: Wanted): Promise<void> {
    setProblem(null);
    try {
      const wanted = by === 'finish' ? { surname, finish } : { surname, number, door };
      onFound((await api('POST /arrival/find', wanted, { quiet: true })).number_booking);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      setProblem(error.message);
    }
  }

  return (
    <SchemaForm<Wanted> check={purpose === 'out' ? byDoor : by === 'number' ? byNumber : byDeparture} onSubmit={find}>
      <Stack gap="sm">
        {purpose === 'in' && (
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
            <DayField name="finish" label={t(TEXTS.finish)} lies="ahead" first={today} enterKeyHint="send" />
          )}
          {purpose === 'out' && (
            <TextField name="door" kind="serial" label={t(TEXTS.door)} maxLength={20} enterKeyHint="send" />
          )}
        </FieldGrid>
        {problem ? <Problem>{problem}</Problem> : by === 'number' && <Text c="dimmed">{t(TEXTS.numberHint)}</Text>}
        <SubmitButton>{t(TEXTS.find)}</SubmitButton>
      </Stack>
    </SchemaForm>
  );
}
