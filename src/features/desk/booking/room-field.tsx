import type { ReactNode } from 'react';
import type { DeskBooking } from '@contract/api/desk-booking';
import { SelectField } from '@/components/form/fields';
import { type Texts, useT } from '@/i18n/translate';
import { roomsOf } from './rooms';

const TEXTS = {
  room: { ru: 'Для какого номера', en: 'For which room' },
  whole: { ru: 'Для всей брони', en: 'The whole booking' },
} satisfies Texts;

/** A form's `position`: whose charge or deposit it is. A booking of one room has no need of it. */
export function RoomField({ page }: { page: DeskBooking }): ReactNode {
  const t = useT();
  const rooms = roomsOf(page).map(({ position, title }) => ({ value: position, label: title }));
  if (rooms.length < 2) return null;
  return (
    <SelectField name="position" label={t(TEXTS.room)} options={[{ value: '', label: t(TEXTS.whole) }, ...rooms]} />
  );
}
