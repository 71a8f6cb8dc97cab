import { BedDouble, Check, LogIn, LogOut, type LucideIcon, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CaredRoom, RoomFault } from '@contract/api/housekeeping';
import type { Day } from '@contract/dates';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import styles from './rooms.module.css';
import { ROOM_WORDS } from './texts';

const TEXTS = {
  arrival: { ru: 'Заезд в {time}', en: 'Arrival at {time}' },
  anyMoment: { ru: 'Заезд сегодня', en: 'Arrival today' },
  early: { ru: 'Ранний заезд в {time}', en: 'Early check-in at {time}' },
  earlyTomorrow: { ru: 'Ранний заезд завтра в {time}', en: 'Early check-in tomorrow at {time}' },
  departure: { ru: 'Выезд до {time}', en: 'Check-out by {time}' },
  leaving: { ru: 'Освободится сегодня', en: 'To be vacated today' },
  late: { ru: 'Поздний выезд до {time}', en: 'Late check-out until {time}' },
  occupied: { ru: 'В номере живут', en: 'Occupied' },
  outOfService: { ru: 'На ремонте', en: 'Out of service' },
  cleaned: { ru: 'Убран в {time}', en: 'Cleaned at {time}' },
} satisfies Texts;

interface NoteProps {
  icon: LucideIcon;
  tone?: 'soon' | 'warn' | 'bad' | 'good';
  children: ReactNode;
}

function Note({ icon: Icon, tone, children }: NoteProps): ReactNode {
  return (
    <p className={styles.note} data-tone={tone}>
      <Icon /> <span>{children}</span>
    </p>
  );
}

export interface RoomNotesProps {
  room: CaredRoom;
  today: Day;
  /** The open faults of the whole hotel, not only of this room. */
  faults: readonly RoomFault[];
}

/** What a housekeeper should know before entering the room. */
export function RoomNotes({ room, today, faults }: RoomNotesProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { arrival, departure } = room;
  const early = arrival?.day === today ? TEXTS.early : TEXTS.earlyTomorrow;
  return (
    <>
      {departure && (
        <Note icon={LogOut} tone={departure.is_agreed ? 'warn' : undefined}>
          {departure.time === null
            ? t(TEXTS.leaving)
            : t(departure.is_agreed ? TEXTS.late : TEXTS.departure, { time: departure.time })}
        </Note>
      )}
      {arrival && (
        <Note icon={LogIn} tone={arrival.is_agreed ? 'warn' : 'soon'}>
          {arrival.time === null
            ? t(TEXTS.anyMoment)
            : t(arrival.is_agreed ? early : TEXTS.arrival, { time: arrival.time })}
        </Note>
      )}
      {room.occupied && !departure && <Note icon={BedDouble}>{t(TEXTS.occupied)}</Note>}
      {room.out_of_service && <Note icon={Wrench}>{t(TEXTS.outOfService)}</Note>}
      {room.cleaned_at !== null && (
        <Note icon={Check} tone="good">
          {t(TEXTS.cleaned, { time: format.time(room.cleaned_at) })}
        </Note>
      )}
      {faults
        .filter(({ door }) => door === room.door)
        .map(({ id, text }) => (
          <Note key={id} icon={Wrench} tone="bad">
            {text}
          </Note>
        ))}
    </>
  );
}

/** The children are its buttons. */
export function RoomCard({ children, ...notes }: RoomNotesProps & { children: ReactNode }): ReactNode {
  const t = useT();
  const { door, category_name, dirty } = notes.room;
  return (
    <li className={styles.card} aria-label={t(ROOM_WORDS.room, { door })}>
      <h3 data-dirty={dirty || undefined}>{door}</h3>
      <div className={styles.about}>
        <small>{category_name}</small>
        <RoomNotes {...notes} />
      </div>
      <div className={styles.buttons}>{children}</div>
    </li>
  );
}
