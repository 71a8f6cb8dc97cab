import { Button } from '@mantine/core';
import { BedDouble, Check } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router-dom';
import type { Arrival, ArrivalRoom, ArrivalStep } from '@contract/api/arrival';
import { fullName } from '@contract/names';
import { Page, Panel } from '@/components/page';
import { Loaded } from '@/components/states';
import { FindStay } from '@/entities/stay-access/find-stay';
import { useArrival } from '@/entities/stay-access/use-arrival';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { CHECK_IN_PATH, checkInPath } from '@/lib/paths';
import styles from './check-in.module.css';
import { KeyStep } from './key-step';
import { AheadStep, EarlyStep, PayStep } from './paying-steps';
import { PeopleStep } from './people-step';
import { PhotoPage } from './photo';
import { OverStep, ProofStep, ReceptionStep, RoomStep, WaitingStep } from './room-steps';
import { isEditingPeople, type StepProps } from './step-props';

const TEXTS = {
  rooms: { ru: 'Выберите номер', en: 'Choose a room' },
  roomsLead: { ru: 'Каждый номер заселяется отдельно.', en: 'Each room is checked in separately.' },
  room: { ru: 'Номер {n}: {category}', en: 'Room {n}: {category}' },
  in: { ru: 'Заселён', en: 'Checked in' },
  registered: { ru: 'Анкета заполнена', en: 'Registered' },
  left: { ru: 'Выезд оформлен', en: 'Checked out' },
  off: { ru: 'Отменён', en: 'Cancelled' },
  open: { ru: 'Открыть', en: 'Open' },
} satisfies Texts;

const STEPS: Record<ArrivalStep, ComponentType<StepProps>> = {
  people: PeopleStep,
  ahead: AheadStep,
  early: EarlyStep,
  pay: PayStep,
  proof: ProofStep,
  room: RoomStep,
  waiting: WaitingStep,
  document: KeyStep,
  key: KeyStep,
  reception: ReceptionStep,
  key_at_desk: ReceptionStep,
  over: OverStep,
};

function RoomList({ arrival: { number_booking, rooms } }: { arrival: Arrival }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const describe = ({ start, finish, status, step, places }: ArrivalRoom): string =>
    [
      format.dayRange(start, finish),
      places.flatMap(({ person }) => (person ? fullName(person) : [])).join(', '),
      status === 'checked_in' && t(TEXTS.in),
      step === 'over' && t(status === 'checked_out' ? TEXTS.left : TEXTS.off),
      status === 'confirmed' && step !== 'people' && step !== 'proof' && t(TEXTS.registered),
    ]
      .filter(Boolean)
      .join(' · ');
  return (
    <Page title={t(TEXTS.rooms)} lead={t(TEXTS.roomsLead)} narrow>
      <Panel>
        {rooms.map((room, index) => {
          const name = t(TEXTS.room, { n: index + 1, category: room.category_name });
          return (
            <div key={room.position} className={styles.row}>
              {room.status === 'checked_in' ? <Check /> : <BedDouble />}
              <p>
                {name}
                <small>{describe(room)}</small>
              </p>
              <Button
                component={Link}
                to={`${checkInPath(number_booking)}&room=${room.position}`}
                aria-label={`${t(TEXTS.open)}: ${name}`}
              >
                {t(TEXTS.open)}
              </Button>
            </div>
          );
        })}
      </Panel>
    </Page>
  );
}

function Checking({ arrival }: { arrival: Arrival }): ReactNode {
  const [query] = useSearchParams();
  const { rooms, number_booking } = arrival;
  const room = rooms.length === 1 ? rooms[0] : rooms.find(({ position }) => String(position) === query.get('room'));
  if (!room) return <RoomList arrival={arrival} />;
  const Step = isEditingPeople(room, query) ? PeopleStep : STEPS[room.step];
  return (
    <Step key={room.position} arrival={arrival} room={room} byRoom={{ number_booking, position: room.position }} />
  );
}

function Found({ number }: { number: string }): ReactNode {
  const reply = useArrival(number);
  // The visit that found the booking has ended, so the guest must find it again.
  if (reply.error?.status === 404) return <Navigate to={CHECK_IN_PATH} replace />;
  return <Loaded reply={reply}>{(arrival) => <Checking arrival={arrival} />}</Loaded>;
}

/** The server says which step is next, so a reload, a second screen or staff's answer all land on the right one. */
export function CheckInPage(): ReactNode {
  const [query] = useSearchParams();
  const number = query.get('number');
  if (query.has('photo') || query.has('request')) return <PhotoPage />;
  return number ? <Found key={number} number={number} /> : <FindStay purpose="in" />;
}
