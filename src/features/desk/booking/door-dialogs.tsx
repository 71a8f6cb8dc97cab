import { Alert } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { BookingStatus } from '@contract/api/bookings';
import type { DeskBooking } from '@contract/api/desk-booking';
import type { DoorOption } from '@contract/api/desk-stays';
import type { PricedRoom } from '@contract/api/itinerary';
import { Choices } from '@/components/choices';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Loaded } from '@/components/states';
import { type Texts, useT } from '@/i18n/translate';
import { notices } from '@/lib/notices';
import { useApi } from '@/lib/use-api';
import { DoorPicker } from './door-picker';
import { type DialogProps, useCommand } from './use-command';

const TEXTS = {
  checkInTitle: { ru: 'Заселение', en: 'Check-in' },
  checkIn: { ru: 'Заселить', en: 'Check in' },
  checkedIn: { ru: 'Гость заселён', en: 'The guest is checked in' },
  moveTitle: { ru: 'Переселение', en: 'Move to another room' },
  move: { ru: 'Переселить', en: 'Move' },
  moved: { ru: 'Гость переселён', en: 'The guest has moved' },
  from: { ru: 'Из какого номера', en: 'From' },
  notCleaned: { ru: 'Номер {doors} ещё не убран.', en: 'Room {doors} has not been cleaned yet.' },
} satisfies Texts;

function labelOf(rooms: readonly PricedRoom[], room: PricedRoom): string {
  const label = [room.category_name, room.bed_name].filter(Boolean).join(' · ');
  return rooms.length > 1 ? `${rooms.indexOf(room) + 1}. ${label}` : label;
}

function roomsWith({ booking, stays }: DeskBooking, status: BookingStatus): PricedRoom[] {
  return booking.rooms.filter((room) =>
    stays.some((stay) => stay.position === room.position && stay.status === status),
  );
}

/** The first clean door of each room's category. */
function suggestDoors(rooms: readonly PricedRoom[], options: readonly DoorOption[]): string[] {
  const doors: string[] = [];
  for (const room of rooms) {
    const clean = options.find(
      ({ door, category, state }) => category === room.category && state === 'clean' && !doors.includes(door),
    );
    doors.push(clean?.door ?? '');
  }
  return doors;
}

function DirtyWarning({ chosen, options }: { chosen: readonly string[]; options: readonly DoorOption[] }): ReactNode {
  const t = useT();
  const dirty = options.filter(({ door, state }) => state === 'dirty' && chosen.includes(door));
  return (
    dirty.length > 0 && (
      <Alert color="yellow">{t(TEXTS.notCleaned, { doors: dirty.map(({ door }) => door).join(', ') })}</Alert>
    )
  );
}

export function CheckInDialog({ page, onClose }: DialogProps): ReactNode {
  const t = useT();
  const { send, news } = useCommand(page);
  const { number_booking } = page.booking;
  const [rooms] = useState(roomsWith(page, 'confirmed'));
  const reply = useApi('GET /desk/booking/doors', { number_booking });
  const [picked, setPicked] = useState<string[]>();
  // Suggested once: a door must not change by itself while the key is being cut.
  if (!picked && reply.data && !reply.isValidating) setPicked(suggestDoors(rooms, reply.data));
  const doors = rooms.map((_room, index) => picked?.[index] ?? '');

  async function checkIn(): Promise<void> {
    const positions = rooms.map(({ position }) => position);
    await send('POST /desk/booking/check-in', { doors, positions });
    notices.success(TEXTS.checkedIn);
  }

  return (
    <ConfirmDialog
      opened
      title={t(TEXTS.checkInTitle)}
      confirmLabel={t(TEXTS.checkIn)}
      disabled={doors.some((door) => door.trim() === '')}
      onConfirm={checkIn}
      onClose={onClose}
    >
      {news}
      <Loaded reply={reply}>
        {(options) => (
          <>
            {rooms.map((room, index) => (
              <DoorPicker
                key={room.position}
                room={room}
                label={labelOf(rooms, room)}
                doors={options}
                reserved={doors.toSpliced(index, 1)}
                value={doors[index] ?? ''}
                onChange={(door) => setPicked(doors.with(index, door))}
              />
            ))}
            <DirtyWarning chosen={doors} options={options} />
          </>
        )}
      </Loaded>
    </ConfirmDialog>
  );
}

export function MoveDialog({ page, onClose }: DialogProps): ReactNode {
  const t = useT();
  const { send, news } = useCommand(page);
  const { number_booking } = page.booking;
  const rooms = roomsWith(page, 'checked_in');
  const reply = useApi('GET /desk/booking/doors', { number_booking });
  const [position, setPosition] = useState(rooms[0]?.position ?? 0);
  const [door, setDoor] = useState('');
  const room = rooms.find((each) => each.position === position);
  const origins = rooms.map((each) => ({
    value: each.position,
    label: page.doors.find((placed) => placed.position === each.position)?.door ?? labelOf(rooms, each),
  }));

  async function move(): Promise<void> {
    await send('POST /desk/booking/move', { position, door });
    notices.success(TEXTS.moved);
  }

  return (
    <ConfirmDialog
      opened
      title={t(TEXTS.moveTitle)}
      confirmLabel={t(TEXTS.move)}
      disabled={door.trim() === ''}
      onConfirm={move}
      onClose={onClose}
    >
      {news}
      {rooms.length > 1 && (
        <Choices look="pills" label={t(TEXTS.from)} options={origins} value={position} onChange={setPosition} />
      )}
      <Loaded reply={reply}>
        {(options) => (
          <>
            {room && (
              <DoorPicker room={room} label={room.category_name} doors={options} value={door} onChange={setDoor} />
            )}
            <DirtyWarning chosen={[door]} options={options} />
          </>
        )}
      </Loaded>
    </ConfirmDialog>
  );
}
