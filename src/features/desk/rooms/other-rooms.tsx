import { Button, Modal, Stack } from '@mantine/core';
import { BedDouble, BrushCleaning, Wrench } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { CaredRoom } from '@contract/api/housekeeping';
import { useT } from '@/i18n/translate';
import { MarkButton } from './mark-button';
import { RoomNotes, type RoomNotesProps } from './room-card';
import styles from './rooms.module.css';
import { ROOM_WORDS } from './texts';

interface OtherRoomsProps extends Omit<RoomNotesProps, 'room'> {
  rooms: readonly CaredRoom[];
  onFault: (room: CaredRoom) => void;
}

/** Rooms with nothing to do today, as doors that open the same two actions. */
export function OtherRooms({ rooms, onFault, ...notes }: OtherRoomsProps): ReactNode {
  const t = useT();
  const [opened, setOpened] = useState<CaredRoom>();
  const close = (): void => setOpened(undefined);
  const isBroken = (room: CaredRoom): boolean =>
    room.out_of_service || notes.faults.some(({ door }) => door === room.door);
  return (
    <div className={styles.doors}>
      {rooms.map((room) => (
        <Button
          key={room.door}
          variant="default"
          px={0}
          aria-label={t(ROOM_WORDS.room, { door: room.door })}
          onClick={() => setOpened(room)}
        >
          {room.door}
          {isBroken(room) ? (
            <Wrench className={styles.broken} />
          ) : (
            room.occupied && <BedDouble className={styles.occupied} />
          )}
        </Button>
      ))}
      {opened && (
        <Modal opened size="24rem" title={t(ROOM_WORDS.room, { door: opened.door })} onClose={close}>
          <Stack gap="sm">
            <div className={styles.about}>
              <small>{opened.category_name}</small>
              <RoomNotes room={opened} {...notes} />
            </div>
            <MarkButton room={opened} as="dirty" variant="default" leftSection={<BrushCleaning />} onMarked={close}>
              {t(ROOM_WORDS.markDirty)}
            </MarkButton>
            <Button
              variant="default"
              leftSection={<Wrench />}
              onClick={() => {
                close();
                onFault(opened);
              }}
            >
              {t(ROOM_WORDS.fault)}
            </Button>
          </Stack>
        </Modal>
      )}
    </div>
  );
}
