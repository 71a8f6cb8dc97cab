import { Alert, Button, Stack, Text } from '@mantine/core';
import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { DoorOption } from '@contract/api/desk-stays';
import { type Choice, Choices } from '@/components/choices';
import { TextBox } from '@/components/form/text-box';
import { Loaded } from '@/components/states';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useApi } from '@/lib/use-api';
import styles from './booking.module.css';
import type { BookedRoom } from './rooms';

const TEXTS = {
  door: { ru: 'Номер комнаты', en: 'Room number' },
  dirty: { ru: 'не убран', en: 'dirty' },
  occupied: { ru: 'занят', en: 'taken' },
  out_of_service: { ru: 'ремонт', en: 'repair' },
  until: { ru: 'до {day}', en: 'until {day}' },
  others: { ru: 'Номер другой категории', en: 'A room of another category' },
  samePrice: { ru: 'Цена для гостя не изменится.', en: 'The guest’s price stays the same.' },
  notCleaned: { ru: 'Номер {door} ещё не убран.', en: 'Room {door} has not been cleaned yet.' },
  moveOn: {
    ru: 'Свободного на все ночи номера нет, поэтому на {day} запланируем переселение.',
    en: 'No room is free on every night, so a move is planned for {day}.',
  },
} satisfies Texts;

const isFree = ({ state }: DoorOption): boolean => state === 'clean' || state === 'dirty';

interface DoorPickerProps {
  number: string;
  room: BookedRoom;
  /** Already chosen for the booking's other rooms. */
  reserved?: readonly string[];
  /** At check-in, a door may be taken for only the first nights. */
  mayMoveLater?: boolean;
  /** The door is only being promised, so one whose guests leave today will do. */
  ahead?: boolean;
  value: string;
  onChange: (door: string) => void;
}

function Doors({ doors, ...props }: DoorPickerProps & { doors: readonly DoorOption[] }): ReactNode {
  const { room, reserved = [], mayMoveLater, value, onChange } = props;
  const [t, format, { categories }] = [useT(), useFormat(), useHotel()];
  const chosen = doors.find(({ door }) => door === value);
  const [showsOthers, setShowsOthers] = useState(chosen !== undefined && chosen.category !== room.sold.category);
  const choicesIn = (category: string): Choice<string>[] =>
    doors
      .filter((option) => option.category === category)
      .map(({ move_on, ...option }) => ({
        value: option.door,
        label: option.door,
        hint: move_on
          ? t(TEXTS.until, { day: format.day(move_on, { day: 'numeric', month: 'short' }) })
          : option.state !== 'clean' && t(TEXTS[option.state]),
        disabled: !isFree(option) || reserved.includes(option.door) || (move_on !== undefined && !mayMoveLater),
      }));
  const own = choicesIn(room.sold.category);
  const others = categories.filter(({ id }) => id !== room.sold.category && choicesIn(id).length > 0);
  const label = [room.label, room.sold.bed_name].filter(Boolean).join(' · ');

  return (
    <Stack gap="sm" className={styles.doors}>
      {own.length > 0 ? (
        <Choices look="pills" label={label} options={own} value={value} onChange={onChange} />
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
        <Button
          variant="subtle"
          size="sm"
          mr="auto"
          ml="-0.5rem"
          px="0.5rem"
          rightSection={<ChevronDown />}
          onClick={() => setShowsOthers(true)}
        >
          {t(TEXTS.others)}
        </Button>
      )}
      {chosen?.state === 'dirty' && <Alert color="yellow">{t(TEXTS.notCleaned, { door: value })}</Alert>}
      {chosen?.move_on && <Alert color="yellow">{t(TEXTS.moveOn, { day: format.day(chosen.move_on) })}</Alert>}
    </Stack>
  );
}

/** The doors to pick from for one room, or a box to type in where the hotel file gives only a count. */
export function DoorPicker(props: DoorPickerProps): ReactNode {
  const { number, room, ahead = false } = props;
  const reply = useApi('GET /desk/booking/doors', { number_booking: number, position: room.position, ahead });
  return <Loaded reply={reply}>{(doors) => <Doors {...props} doors={doors} />}</Loaded>;
}
