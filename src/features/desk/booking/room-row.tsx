import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { RoomAction } from '@contract/api/desk-booking';
import { fullName } from '@contract/names';
import { Picture } from '@/components/picture';
import { STATUSES } from '@/entities/desk/status-badge';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useApi } from '@/lib/use-api';
import { ACTION_NAMES } from './action-names';
import styles from './booking.module.css';
import { MoreMenu } from './more-menu';
import type { BookedRoom } from './rooms';
import type { PanelProps } from './use-command';

const TEXTS = {
  extraBeds: { ru: 'доп. кроватей: {n}', en: 'extra beds: {n}' },
  cots: { ru: 'детских кроваток: {n}', en: 'cots: {n}' },
  ages: { ru: '{children} (возраст: {ages})', en: '{children} (aged {ages})' },
  door: { ru: 'Номер', en: 'Room' },
  early: { ru: 'Ранний заезд с {time}', en: 'Early check-in from {time}' },
  late: { ru: 'Поздний выезд до {time}', en: 'Late check-out until {time}' },
  moves: { ru: 'с {day} в номере {door}', en: 'in {door} from {day}' },
  exempt: { ru: 'Без туристического налога', en: 'No tourist tax' },
  more: { ru: 'Действия: {room}', en: 'Actions: {room}' },
} satisfies Texts;

type MenuEntry = keyof typeof ACTION_NAMES;

function menuOf({ actions, status }: BookedRoom, hasPriceList: boolean): MenuEntry[] {
  const can = (action: RoomAction): boolean => actions.includes(action);
  const isAhead = status === 'confirmed' || status === 'checked_in';
  const entries: (MenuEntry | false)[] = [
    can('assign') && 'assign',
    can('move') && 'move',
    (isAhead || status === 'checked_out') && 'people',
    can('extend') && (status === 'confirmed' ? 'dates' : 'extend'),
    can('extend') && 'times',
    isAhead && hasPriceList && 'items',
    isAhead && 'deposit',
    ...(['no_show', 'undo_move', 'undo_check_in', 'undo_check_out'] as const).filter(can),
  ];
  return entries.filter((entry) => entry !== false);
}

/** A room's own status and dates are shown only where they are not the booking's. */
export function RoomRow({ room, page: { booking, stays }, onOpen }: PanelProps & { room: BookedRoom }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const hasPriceList = Boolean(useApi('GET /desk/bill/price-list').data?.length);
  const { sold, position, start, finish, door, actions } = room;
  const isOneOfMany = stays.length > 1;
  const facts = [
    format.count('adults', sold.adults),
    sold.children.length > 0 &&
      t(TEXTS.ages, { children: format.count('children', sold.children.length), ages: sold.children.join(', ') }),
    sold.tariff_name,
    sold.meal_name,
    sold.bed_name,
    sold.extra_beds > 0 && t(TEXTS.extraBeds, { n: sold.extra_beds }),
    sold.cots > 0 && t(TEXTS.cots, { n: sold.cots }),
  ];
  const particulars = [
    room.status !== booking.status && t(STATUSES[room.status].name),
    (start !== booking.start || finish !== booking.finish) && format.dayRange(start, finish),
    room.is_early && t(TEXTS.early, { time: room.check_in }),
    room.is_late && t(TEXTS.late, { time: room.check_out }),
    ...room.doors.slice(1).map((run) => t(TEXTS.moves, { door: run.door, day: format.day(run.start) })),
    room.tax_exemption && t(TEXTS.exempt),
  ].filter(Boolean);
  const main = isOneOfMany && actions.find((action) => action === 'check_in' || action === 'check_out');
  const next = main || (!door && actions.includes('assign') && 'assign');
  const menu = menuOf(room, hasPriceList).map((name) => ({
    label: t(ACTION_NAMES[name]),
    run: () => onOpen(name, [position]),
  }));

  return (
    <div role="group" aria-label={room.label} className={styles.room}>
      {!isOneOfMany && <Picture src={sold.photo} className={styles.photo} />}
      <div className={styles.about}>
        <strong>{room.label}</strong>
        {room.people.length > 0 && <p className={styles.people}>{room.people.map(fullName).join(', ')}</p>}
        <p>{facts.filter(Boolean).join(' · ')}</p>
        {particulars.length > 0 && <p className={styles.particulars}>{particulars.join(' · ')}</p>}
      </div>
      <div className={styles.commands}>
        {next && (
          <Button variant="light" size="sm" onClick={() => onOpen(next, [position])}>
            {t(ACTION_NAMES[next])}
          </Button>
        )}
        {door && (
          <p className={styles.door} data-in-house={room.status === 'checked_in' || undefined}>
            <small>{t(TEXTS.door)}</small> {door}
          </p>
        )}
        <MoreMenu label={t(TEXTS.more, { room: room.label })} items={menu} />
      </div>
    </div>
  );
}
