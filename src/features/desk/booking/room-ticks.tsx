import { Checkbox } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { RoomAction } from '@contract/api/desk-booking';
import { type Texts, useT } from '@/i18n/translate';
import styles from './booking.module.css';
import { type BookedRoom, positionsOf, roomsFor } from './rooms';
import type { DialogProps } from './use-command';

const TEXTS = {
  rooms: { ru: 'Номера брони', en: 'The booking’s rooms' },
  all: { ru: 'Все номера: {n}', en: 'All {n} rooms' },
} satisfies Texts;

export interface Ticks {
  /** As they were when the dialog opened, so that a command never reaches a room that was not on the screen. */
  offered: BookedRoom[];
  ticked: BookedRoom[];
  positions: number[];
  tick: (positions: number[]) => void;
}

/** Which rooms a dialog is for: at first those that it was opened for, or else all that allow `action`. */
export function useTicks({ page, positions: given }: DialogProps, action: RoomAction): Ticks {
  const [offered] = useState(() => roomsFor(page, action).filter(({ position }) => given?.includes(position) ?? true));
  const [positions, tick] = useState(positionsOf(offered));
  const ticked = offered.filter(({ position }) => positions.includes(position));
  return { offered, ticked, positions: positionsOf(ticked), tick };
}

interface RoomTicksProps {
  ticks: Ticks;
  /** What stands at the end of a ticked room's line, and under it. */
  beside?: (room: BookedRoom) => ReactNode;
  below?: (room: BookedRoom) => ReactNode;
  name?: (room: BookedRoom) => string;
}

export function RoomTicks({ ticks, beside, below, name = ({ title }) => title }: RoomTicksProps): ReactNode {
  const t = useT();
  const { offered, ticked, positions, tick } = ticks;
  const isAll = ticked.length === offered.length;
  if (offered.length < 2) return offered.map((room) => <b key={room.position}>{name(room)}</b>);
  return (
    <div role="group" aria-label={t(TEXTS.rooms)} className={styles.ticks}>
      <div>
        <Checkbox
          label={<b>{t(TEXTS.all, { n: offered.length })}</b>}
          checked={isAll}
          indeterminate={!isAll && ticked.length > 0}
          onChange={() => tick(isAll ? [] : positionsOf(offered))}
        />
      </div>
      {offered.map((room) => {
        const isTicked = ticked.includes(room);
        const others = positions.filter((position) => position !== room.position);
        return (
          <div key={room.position}>
            <Checkbox
              label={name(room)}
              checked={isTicked}
              onChange={() => tick(isTicked ? others : [...others, room.position])}
            />
            {isTicked && beside?.(room)}
            {isTicked && below?.(room)}
          </div>
        );
      })}
    </div>
  );
}
