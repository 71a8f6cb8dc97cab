import { Alert, Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { ProposedDoor } from '@contract/api/desk-stays';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Loaded } from '@/components/states';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { notices } from '@/lib/notices';
import { useApi } from '@/lib/use-api';
import styles from './booking.module.css';
import { DoorPicker } from './door-picker';
import { RoomTicks, useTicks } from './room-ticks';
import type { BookedRoom } from './rooms';
import { type DialogProps, useCommand } from './use-command';

const TEXTS = {
  title: { ru: 'Заселение', en: 'Check-in' },
  checkIn: {
    ru: '{n, plural, =0 {Заселить} =1 {Заселить} other {Заселить: #}}',
    en: '{n, plural, =0 {Check in} =1 {Check in} other {Check in # rooms}}',
  },
  done: {
    ru: '{n, plural, =1 {Гость заселён} other {Гости заселены}}',
    en: '{n, plural, =1 {The guest is} other {The guests are}} checked in',
  },
  choose: { ru: 'Выбрать', en: 'Choose' },
  doorOf: { ru: 'Номер комнаты: {room}', en: 'Room number: {room}' },
  dirty: { ru: 'Ещё не убран', en: 'Not cleaned yet' },
  stillOccupied: {
    ru: 'В назначенном номере {door} ещё живут. Дождитесь выезда или выберите другой.',
    en: 'The assigned room {door} is still occupied. Wait for its check-out, or choose another.',
  },
  nightUnsold: {
    ru: 'Бронь начинается днём, эта ночь в неё не входит. Чтобы её оплатили, сначала оформите ранний заезд или измените даты.',
    en: 'The booking starts later today and does not cover the night before. To charge for the night, add an early check-in or change the dates first.',
  },
  unpaid: { ru: 'Гостю осталось оплатить {sum}.', en: 'The guest still has {sum} to pay.' },
  move: { ru: '{day} переселение в {door}', en: 'Moves to {door} on {day}' },
} satisfies Texts;

const startingDoor = ({ doors, occupied }: ProposedDoor): string => (occupied ? '' : (doors[0]?.door ?? ''));

/** What staff should know of a proposed door, unless they have chosen another. */
function Caution({ proposed, door }: { proposed: ProposedDoor | undefined; door: string }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  if (!proposed || startingDoor(proposed) !== door) return null;
  const [first, next] = proposed.doors;
  const notes = proposed.occupied
    ? [t(TEXTS.stillOccupied, { door: first?.door ?? '' })]
    : [proposed.dirty && t(TEXTS.dirty), next && t(TEXTS.move, { door: next.door, day: format.day(next.start) })];
  return notes.some(Boolean) && <p className={styles.caution}>{notes.filter(Boolean).join(' · ')}</p>;
}

export function CheckInDialog(props: DialogProps): ReactNode {
  const { page, onClose } = props;
  const [t, format, { today, night_in_progress }] = [useT(), useFormat(), useHotel()];
  const { send, news } = useCommand(page);
  const { number_booking } = page.booking;
  const ticks = useTicks(props, 'check_in');
  const reply = useApi('GET /desk/booking/proposed-doors', { number_booking });
  const [proposal, setProposal] = useState<ProposedDoor[]>();
  // Proposed once: a door must not change by itself while the key is being cut.
  if (!proposal && reply.data && !reply.isValidating) setProposal(reply.data);
  const [picked, setPicked] = useState<Record<number, string>>({});
  const [choosing, setChoosing] = useState<number>();

  const proposedFor = (room: BookedRoom): ProposedDoor | undefined =>
    proposal?.find(({ position }) => position === room.position);
  function doorOf(room: BookedRoom): string {
    const proposed = proposedFor(room);
    return picked[room.position] ?? (proposed ? startingDoor(proposed) : '');
  }
  const doors = ticks.ticked.map(doorOf);
  const n = doors.length;
  const unpaid = page.bill.folios.find(({ payer }) => payer === 'guest')?.balance ?? 0;
  const isNightUnsold =
    Boolean(night_in_progress) && ticks.ticked.some(({ start, is_early }) => start === today && !is_early);

  async function checkIn(): Promise<void> {
    await send('POST /desk/booking/check-in', { doors, positions: ticks.positions });
    notices.success(t(TEXTS.done, { n }));
  }

  const picker = (room: BookedRoom): ReactNode => (
    <DoorPicker
      mayMoveLater
      number={number_booking}
      room={room}
      reserved={ticks.ticked.filter((other) => other !== room).map(doorOf)}
      value={doorOf(room)}
      onChange={(door) => setPicked({ ...picked, [room.position]: door })}
    />
  );
  const caution = (room: BookedRoom): ReactNode => <Caution proposed={proposedFor(room)} door={doorOf(room)} />;
  const doorButton = (room: BookedRoom): ReactNode => (
    <Button
      variant={doorOf(room) ? 'light' : 'default'}
      size="sm"
      aria-label={`${t(TEXTS.doorOf, { room: room.label })} ${doorOf(room)}`}
      aria-expanded={choosing === room.position}
      onClick={() => setChoosing(choosing === room.position ? undefined : room.position)}
    >
      {doorOf(room) || t(TEXTS.choose)}
    </Button>
  );
  const only = ticks.offered.length === 1 ? ticks.offered[0] : undefined;

  return (
    <ConfirmDialog
      opened
      title={t(TEXTS.title)}
      confirmLabel={t(TEXTS.checkIn, { n })}
      disabled={n === 0 || doors.some((door) => door.trim() === '')}
      onConfirm={checkIn}
      onClose={onClose}
    >
      {news}
      {unpaid > 0 && (
        <Alert role="note" color="yellow">
          {t(TEXTS.unpaid, { sum: format.money(unpaid) })}
        </Alert>
      )}
      {isNightUnsold && <Alert color="yellow">{t(TEXTS.nightUnsold)}</Alert>}
      <Loaded reply={{ ...reply, data: proposal }}>
        {() =>
          only ? (
            <>
              {picker(only)}
              {proposedFor(only)?.occupied && caution(only)}
            </>
          ) : (
            <RoomTicks
              ticks={ticks}
              name={({ label, people }) => [label, people[0]?.surname].filter(Boolean).join(' · ')}
              beside={doorButton}
              below={(room) => (choosing === room.position ? picker(room) : caution(room))}
            />
          )
        }
      </Loaded>
    </ConfirmDialog>
  );
}
