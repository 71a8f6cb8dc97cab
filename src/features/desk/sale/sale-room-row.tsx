import { Button, CloseButton, NativeSelect, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { FreeCategory } from '@contract/api/desk-sale';
import type { PricedRoom } from '@contract/api/itinerary';
import type { Day } from '@contract/dates';
import { TextBox } from '@/components/form/text-box';
import { PartyPicker } from '@/entities/stay-pickers/party-picker';
import { RoomOptions } from '@/entities/stay-pickers/room-options';
import { describeParties } from '@/entities/stay-pickers/stay-words';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import type { SaleRoom } from './sale-values';
import styles from './sale.module.css';

const TEXTS = {
  tariff: { ru: 'Тариф', en: 'Rate' },
  door: { ru: 'Номер', en: 'Room' },
  later: { ru: 'Назначить позже', en: 'Assign later' },
  taken: { ru: '{door} — занят', en: '{door} is taken' },
  guests: { ru: 'Гости и питание', en: 'Guests and meals' },
  remove: { ru: 'Убрать номер {n}', en: 'Remove room {n}' },
} satisfies Texts;

interface SaleRoomRowProps {
  n: number;
  room: SaleRoom;
  category: FreeCategory | undefined;
  /** The doors of the booking's other rooms. */
  reserved: readonly string[];
  priced: { start: Day; finish: Day; room: PricedRoom | undefined } | undefined;
  onChange: (changes: Partial<SaleRoom>) => void;
  onRemove: () => void;
}

export function SaleRoomRow({ n, room, category, reserved, priced, onChange, onRemove }: SaleRoomRowProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const [isOpen, setOpen] = useState(false);
  if (!category) return null;
  const { door = '' } = room;
  const setDoor = (chosen: string): void => onChange({ door: chosen.trim() === '' ? undefined : chosen });
  const free = category.doors?.filter((each) => !reserved.includes(each));
  const label = `${n}. ${category.name}`;
  return (
    <div role="group" aria-label={label} className={styles.room}>
      <div className={styles.heading}>
        <strong>{label}</strong>
        <CloseButton aria-label={t(TEXTS.remove, { n })} onClick={onRemove} />
      </div>
      <div className={styles.choices}>
        <NativeSelect
          aria-label={t(TEXTS.tariff)}
          data={category.tariffs.map(({ id, name }) => ({ value: id, label: name }))}
          value={room.tariff}
          onChange={({ currentTarget }) => onChange({ tariff: currentTarget.value, meal: undefined })}
        />
        {free ? (
          <NativeSelect
            aria-label={t(TEXTS.door)}
            data={[
              { value: '', label: t(TEXTS.later) },
              ...(door && !free.includes(door) ? [{ value: door, label: t(TEXTS.taken, { door }) }] : []),
              ...free,
            ]}
            value={door}
            onChange={({ currentTarget }) => setDoor(currentTarget.value)}
          />
        ) : (
          <TextBox
            aria-label={t(TEXTS.door)}
            placeholder={t(TEXTS.door)}
            maxLength={20}
            value={door}
            onChange={setDoor}
          />
        )}
        <Button variant="default" title={t(TEXTS.guests)} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {describeParties(format, [room])}
        </Button>
      </div>
      {isOpen && (
        <Stack gap="sm">
          <PartyPicker party={room} onChange={(party) => onChange({ ...party, cots: undefined })} />
          {priced && (
            <RoomOptions
              room={room}
              start={priced.start}
              finish={priced.finish}
              priced={priced.room}
              onChange={onChange}
            />
          )}
        </Stack>
      )}
    </div>
  );
}
