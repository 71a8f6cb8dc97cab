import { Button, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { DoorOption } from '@contract/api/desk-stays';
import type { PricedRoom } from '@contract/api/itinerary';
import { Choices, type Choice } from '@/components/choices';
import { TextBox } from '@/components/form/text-box';
import { useT, type Texts } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import styles from './booking.module.css';

const TEXTS = {
  door: { ru: 'Номер комнаты', en: 'Room number' },
  dirty: { ru: 'не убран', en: 'dirty' },
  occupied: { ru: 'занят', en: 'taken' },
  out_of_service: { ru: 'ремонт', en: 'repair' },
  others: { ru: 'Номер другой категории', en: 'A room of another category' },
  samePrice: { ru: 'Цена для гостя не изменится.', en: "The guest's price stays the same." },
} satisfies Texts;

const isFree = ({ state }: DoorOption): boolean => state === 'clean' || state === 'dirty';

interface DoorPickerProps {
  room: PricedRoom;
  /** Names the room, where a booking has several. */
  label: string;
  doors: readonly DoorOption[];

  /** Already chosen for the booking's other rooms. */
  reserved?: readonly string[];
  value: string;
  onChange: (door: string) => void;
}

/** The category's doors to pick from, or a box to type in where the hotel file gives only a count. */
export function DoorPicker({ room, label, doors, reserved = [], value, onChange }: DoorPickerProps): ReactNode {
  const t = useT();
  const { categories } = useHotel();
  const [showsOthers, setShowsOthers] = useState(false);
  const choicesIn = (category: string): Choice<string>[] =>
    doors
      .filter((option) => option.category === category)
      .map((option) => ({
        value: option.door,
        label: option.door,
        hint: option.state !== 'clean' && t(TEXTS[option.state]),
        disabled: !isFree(option) || reserved.includes(option.door),
      }));
  const others = categories.filter(({ id }) => id !== room.category && choicesIn(id).length > 0);
  const isListed = choicesIn(room.category).length > 0;

  return (
    <Stack gap="sm" className={styles.doors}>
      {isListed ? (
        <Choices look="pills" label={label} options={choicesIn(room.category)} value={value} onChange={onChange} />
      ) : (
        <TextBox
          label={`${t(TEXTS.door)}: ${label}`}
          maxLength={20}
          autoComplete="off"
          data-autofocus
          value={value}
          onChange={onChange}
        />
      )}
      {showsOthers && (
        <>
          {others.map(({ id, name }) => (
            <Choices key={id} look="pills" label={name} options={choicesIn(id)} value={value} onChange={onChange} />
          ))}
          <Text c="dimmed" size="sm">
            {t(TEXTS.samePrice)}
          </Text>
        </>
      )}
      {!showsOthers && others.length > 0 && (
        <Button variant="subtle" size="sm" mr="auto" ml="-0.5rem" px="0.5rem" onClick={() => setShowsOthers(true)}>
          {t(TEXTS.others)}
        </Button>
      )}
    </Stack>
  );
}
