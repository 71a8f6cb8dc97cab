import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Choices } from '@/components/choices';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { notices } from '@/lib/notices';
import { useAction } from '@/lib/use-action';
import { DoorPicker } from './door-picker';
import { useTicks } from './room-ticks';
import type { BookedRoom } from './rooms';
import { type DialogProps, useCommand } from './use-command';

const TEXTS = {
  assignTitle: { ru: 'Номер к заезду', en: 'Room for this arrival' },
  assign: { ru: 'Назначить', en: 'Assign' },
  assigned: { ru: 'Номер назначен', en: 'Room assigned' },
  unassign: { ru: 'Снять назначение', en: 'Leave it unassigned' },
  moveTitle: { ru: 'Переселение', en: 'Move to another room' },
  move: { ru: 'Переселить', en: 'Move' },
  moved: { ru: 'Гость переселён', en: 'The guest has moved' },
  from: { ru: 'Из какого номера', en: 'From' },
} satisfies Texts;

export function AssignDialog(props: DialogProps): ReactNode {
  const { page, onClose } = props;
  const t = useT();
  const { send, news } = useCommand(page);
  const [room] = useTicks(props, 'assign').offered;
  const [door, setDoor] = useState(room?.door ?? '');
  const position = room?.position ?? 0;
  const unassign = useAction(() => send('POST /desk/booking/assign', { position, door: null }).then(onClose));

  async function assign(): Promise<void> {
    await send('POST /desk/booking/assign', { position, door });
    notices.success(TEXTS.assigned);
  }

  return (
    <ConfirmDialog
      opened
      title={t(TEXTS.assignTitle)}
      confirmLabel={t(TEXTS.assign)}
      disabled={door.trim() === '' || door === room?.door}
      onConfirm={assign}
      onClose={onClose}
    >
      {news}
      {room && <DoorPicker ahead number={page.booking.number_booking} room={room} value={door} onChange={setDoor} />}
      {room?.door && (
        <Button variant="default" mr="auto" loading={unassign.isBusy} onClick={() => unassign.run()}>
          {t(TEXTS.unassign)}
        </Button>
      )}
    </ConfirmDialog>
  );
}

export function MoveDialog(props: DialogProps): ReactNode {
  const { page, onClose } = props;
  const [t, { today }] = [useT(), useHotel()];
  const { send, news } = useCommand(page);
  const rooms = useTicks(props, 'move').offered;
  const plannedFor = (room: BookedRoom | undefined): string =>
    room?.doors.find(({ door, start, finish }) => door !== room.door && start <= today && today < finish)?.door ?? '';
  const [room, setRoom] = useState(rooms.find(plannedFor) ?? rooms[0]);
  const [door, setDoor] = useState(plannedFor(room));

  function chooseRoom(position: number): void {
    const chosen = rooms.find((each) => each.position === position);
    setRoom(chosen);
    setDoor(plannedFor(chosen));
  }

  async function move(): Promise<void> {
    await send('POST /desk/booking/move', { position: room?.position ?? 0, door });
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
        <Choices
          look="pills"
          label={t(TEXTS.from)}
          options={rooms.map((each) => ({ value: each.position, label: each.door ?? each.label }))}
          value={room?.position}
          onChange={chooseRoom}
        />
      )}
      {room && <DoorPicker number={page.booking.number_booking} room={room} value={door} onChange={setDoor} />}
    </ConfirmDialog>
  );
}
