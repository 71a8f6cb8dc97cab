import { Input } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { addDays, type Day, daysBetween } from '@contract/dates';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { DayStepper } from '@/entities/desk/day-stepper';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { notices } from '@/lib/notices';
import { RoomTicks, useTicks } from './room-ticks';
import type { BookedRoom } from './rooms';
import type { DialogProps } from './use-command';
import { useRevision } from './use-revision';

const TEXTS = {
  departureTitle: { ru: 'Новая дата выезда', en: 'New departure date' },
  datesTitle: { ru: 'Даты проживания', en: 'Stay dates' },
  departureSaved: { ru: 'Дата выезда изменена', en: 'Departure date changed' },
  datesSaved: { ru: 'Даты изменены', en: 'Dates changed' },
  arrival: { ru: 'Заезд', en: 'Arrival' },
  departure: { ru: 'Выезд', en: 'Departure' },
} satisfies Texts;

interface DatesDialogProps extends DialogProps {
  /** With `dates`, the arrival of rooms that are still awaited can change too. */
  changes: 'dates' | 'departure';
  propose: (stay: { start: Day; finish: Day }, clock: { today: Day; tonight: Day }) => Day;
}

function StayDatesDialog({ changes, propose, ...props }: DatesDialogProps): ReactNode {
  const [t, format, { today, night_in_progress, last_arrival, max_nights }] = [useT(), useFormat(), useHotel()];
  const ticks = useTicks(props, 'extend');
  const { offered, ticked } = ticks;
  const latest = (edge: 'start' | 'finish'): Day =>
    offered
      .map((room) => room[edge])
      .sort()
      .at(-1) ?? today;
  const [start, setStart] = useState(latest('start'));
  const [finish, setFinish] = useState(
    propose({ start, finish: latest('finish') }, { today, tonight: night_in_progress ?? today }),
  );
  const [unread, setUnread] = useState({ start: false, finish: false });
  const movesArrival = changes === 'dates' && offered.every(({ status }) => status === 'confirmed');
  const rooms = ticked.map(({ position }) => ({ position, finish, ...(movesArrival && { start }) }));
  const areAlike = offered.every((room) => room.start === latest('start') && room.finish === latest('finish'));
  const withDates = (room: BookedRoom): string => `${room.title} · ${format.dayRange(room.start, room.finish)}`;
  const isAsked = rooms.length > 0 && !unread.start && !unread.finish;
  const { quote, news, findings, summary, save } = useRevision(props.page, isAsked ? { rooms } : null);

  return (
    <ConfirmDialog
      opened
      title={t(TEXTS[`${changes}Title`])}
      confirmLabel={t(COMMON.save)}
      disabled={!quote || quote.is_same}
      summary={summary}
      onConfirm={() => save().then(() => notices.success(TEXTS[`${changes}Saved`]))}
      onClose={props.onClose}
    >
      {news}
      {props.page.stays.length > 1 && <RoomTicks ticks={ticks} name={areAlike ? undefined : withDates} />}
      {movesArrival && (
        <div role="group" aria-label={t(TEXTS.arrival)}>
          <Input.Label labelElement="div">{t(TEXTS.arrival)}</Input.Label>
          <DayStepper
            day={start}
            step={1}
            first={[latest('start'), night_in_progress ?? today].sort()[0]}
            last={last_arrival}
            onChange={setStart}
            onUnread={(isUnread) => setUnread({ ...unread, start: isUnread })}
          />
        </div>
      )}
      <div role="group" aria-label={t(TEXTS.departure)}>
        <Input.Label labelElement="div">
          {t(TEXTS.departure)}
          {finish > start && ` · ${format.count('nights', daysBetween(start, finish))}`}
        </Input.Label>
        <DayStepper
          day={finish}
          step={1}
          first={addDays(start, 1)}
          last={addDays(start, max_nights)}
          onChange={setFinish}
          onUnread={(isUnread) => setUnread({ ...unread, finish: isUnread })}
        />
      </div>
      {findings}
    </ConfirmDialog>
  );
}

export const DatesDialog = (props: DialogProps): ReactNode => (
  <StayDatesDialog {...props} changes="dates" propose={({ finish }) => finish} />
);

export const ExtendDialog = (props: DialogProps): ReactNode => (
  <StayDatesDialog
    {...props}
    changes="departure"
    propose={({ finish }, { tonight }) => addDays(finish < tonight ? tonight : finish, 1)}
  />
);

/** For an early departure, so that the bill holds only the nights slept; one at least. */
export const ShortenDialog = (props: DialogProps): ReactNode => (
  <StayDatesDialog
    {...props}
    changes="departure"
    propose={({ start }, { today }) => (today > start ? today : addDays(start, 1))}
  />
);
