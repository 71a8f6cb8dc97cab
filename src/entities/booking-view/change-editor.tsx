import { Button } from '@mantine/core';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Booking, ChangedRoom } from '@contract/api/bookings';
import type { PricedRoom } from '@contract/api/itinerary';
import { MAX_ROOMS_PER_BOOKING } from '@contract/limits';
import { Choices } from '@/components/choices';
import { Panel } from '@/components/page';
import { ExtrasPicker } from '@/entities/stay-pickers/extras-picker';
import { PartyPicker } from '@/entities/stay-pickers/party-picker';
import { RoomOptions } from '@/entities/stay-pickers/room-options';
import { StayCalendar } from '@/entities/stay-pickers/stay-calendar';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { CategoryChoice } from './category-choice';
import { type ChangeDraft, draftOf, edited } from './change-draft';
import styles from './change.module.css';

const TEXTS = {
  dates: { ru: 'Даты', en: 'Dates' },
  onlyRoom: { ru: 'Номер и гости', en: 'Room and guests' },
  room: { ru: 'Номер {n}', en: 'Room {n}' },
  tariff: { ru: 'Тариф', en: 'Rate' },
  remove: { ru: 'Убрать', en: 'Remove' },
  add: { ru: 'Добавить номер', en: 'Add a room' },
} satisfies Texts;

interface RoomEditorProps {
  room: ChangedRoom;
  draft: ChangeDraft;
  tariffs: { id: string; name: string }[];
  booked: ChangedRoom | undefined;
  priced: PricedRoom | undefined;
  onChange: (changes: Partial<ChangedRoom>) => void;
}

function RoomEditor({ room, draft, tariffs, booked, priced, onChange }: RoomEditorProps): ReactNode {
  const t = useT();
  return (
    <>
      <PartyPicker party={room} onChange={onChange} />
      <CategoryChoice room={room} dates={draft} booked={booked} onChange={(category) => onChange({ category })} />
      {(tariffs.length > 1 || tariffs[0]?.id !== room.tariff) && (
        <Choices
          look="pills"
          label={t(TEXTS.tariff)}
          value={room.tariff}
          onChange={(tariff) => onChange({ tariff })}
          options={tariffs.map(({ id, name }) => ({ value: id, label: name }))}
        />
      )}
      <RoomOptions room={room} start={draft.start} finish={draft.finish} priced={priced} onChange={onChange} />
    </>
  );
}

interface ChangeEditorProps {
  booking: Booking;
  draft: ChangeDraft;
  /** The draft's rooms as last priced, in its order. */
  priced: PricedRoom[];
  onChange: (changes: Partial<ChangeDraft>) => void;
}

export function ChangeEditor({ booking, draft, priced, onChange }: ChangeEditorProps): ReactNode {
  const t = useT();
  const { rooms } = draft;
  // The hotel does not list a tariff that a code opened.
  const unlisted = booking.rooms
    .filter(({ by_code }) => by_code)
    .map(({ tariff, tariff_name }) => ({ id: tariff, name: tariff_name }));
  const tariffs = [...new Map([...unlisted, ...useHotel().tariffs].map((tariff) => [tariff.id, tariff])).values()];
  const asBooked = (room: ChangedRoom): ChangedRoom | undefined =>
    draftOf(booking).rooms.find(({ position }) => position === room.position);
  const isInHouse = booking.status === 'checked_in';
  const last = rooms.at(-1);

  function edit(room: ChangedRoom, changes: Partial<ChangedRoom>): void {
    onChange({ rooms: rooms.map((other) => (other === room ? edited(room, changes, asBooked(room)) : other)) });
  }

  const removal = (room: ChangedRoom): ReactNode =>
    rooms.length > 1 &&
    !isInHouse && (
      <Button
        variant="subtle"
        color="red"
        leftSection={<Trash2 />}
        onClick={() => onChange({ rooms: rooms.filter((other) => other !== room) })}
      >
        {t(TEXTS.remove)}
      </Button>
    );

  return (
    <div className={styles.pair}>
      <div className={styles.column}>
        <Panel title={t(TEXTS.dates)}>
          <StayCalendar
            start={draft.start}
            finish={draft.finish}
            priced={{ number_booking: booking.number_booking, rooms }}
            isArrivalFixed={isInHouse}
            onChange={onChange}
          />
        </Panel>
        <ExtrasPicker start={draft.start} chosen={draft.extras} onChange={(extras) => onChange({ extras })} />
      </div>
      <div className={styles.column}>
        {rooms.map((room, index) => (
          <Panel
            key={room.position ?? `new ${index}`}
            title={rooms.length > 1 ? t(TEXTS.room, { n: index + 1 }) : t(TEXTS.onlyRoom)}
            actions={removal(room)}
          >
            <RoomEditor
              room={room}
              draft={draft}
              tariffs={tariffs}
              booked={asBooked(room)}
              priced={priced[index]}
              onChange={(changes) => edit(room, changes)}
            />
          </Panel>
        ))}
        {last && !isInHouse && rooms.length < MAX_ROOMS_PER_BOOKING && (
          <Button
            variant="default"
            leftSection={<Plus />}
            onClick={() =>
              onChange({
                rooms: [...rooms, { category: last.category, tariff: last.tariff, adults: last.adults, children: [] }],
              })
            }
          >
            {t(TEXTS.add)}
          </Button>
        )}
      </div>
    </div>
  );
}
