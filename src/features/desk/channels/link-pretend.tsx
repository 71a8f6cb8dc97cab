import { Button } from '@mantine/core';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import check from 'virtual:form/pretendBooking';
import type { Connection, PretendBooking, PretendWish } from '@contract/api/link';
import { addDays } from '@contract/dates';
import { fullName } from '@contract/names';
import { CheckboxField, FieldGrid, SelectField, TextField } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { PhoneField } from '@/components/form/read-fields';
import { Panel } from '@/components/page';
import { AnyDayField } from '@/entities/desk/fields';
import { StatusBadge } from '@/entities/desk/status-badge';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useHotel } from '@/lib/hotel';
import { useApi } from '@/lib/use-api';
import { ListRow, RowButton, ShortList } from './link-rows';
import styles from './link.module.css';
import { readLinkNow } from './use-link';

const TEXTS = {
  title: { ru: 'Брони в учебном TravelLine', en: 'Bookings in the pretend TravelLine' },
  hint: {
    ru: 'Создайте бронь, как гость на площадке, и заселитесь по ней на киоске. Номер, заезд и оплата появятся здесь.',
    en: 'Make a booking as a guest would on a travel site, and check in with it at the kiosk. Its door, check-in and payment will show here.',
  },
  make: { ru: 'Создать бронь', en: 'Make a booking' },
  newTitle: { ru: 'Новая бронь в учебном TravelLine', en: 'A new booking in the pretend TravelLine' },
  change: { ru: 'Изменить', en: 'Change' },
  changeTitle: { ru: 'Бронь № {number}', en: 'Booking {number}' },
  save: { ru: 'Сохранить', en: 'Save' },
  cancel: { ru: 'Отменить', en: 'Cancel' },
  surname: { ru: 'Фамилия', en: 'Surname' },
  name: { ru: 'Имя', en: 'First name' },
  phone: { ru: 'Телефон, если есть', en: 'Phone (optional)' },
  site: { ru: 'Площадка', en: 'Travel site' },
  direct: { ru: 'Сайт отеля', en: 'The hotel’s own site' },
  roomType: { ru: 'Категория', en: 'Room type' },
  start: { ru: 'Заезд', en: 'Arrival' },
  finish: { ru: 'Выезд', en: 'Departure' },
  prepaid: { ru: 'Оплачена заранее', en: 'Paid in advance' },
  room: { ru: 'номер {room}', en: 'room {room}' },
  due: { ru: 'к оплате {sum}', en: '{sum} due' },
  paid: { ru: 'оплачена', en: 'paid' },
} satisfies Texts;

const SITES = ['Ostrovok', 'Яндекс Путешествия', 'Bronevik'];

type RoomTypes = Connection['room_types'];

interface PretendDialogProps {
  /** Null makes a new one. */
  booking: PretendBooking | null;
  roomTypes: RoomTypes;
  onClose: () => void;
}

function wishOf({ surname, name, phone, site, room_type, start, finish }: PretendBooking): PretendWish {
  return { surname, name, phone: phone || undefined, site: site ?? undefined, room_type, start, finish };
}

function PretendDialog({ booking, roomTypes, onClose }: PretendDialogProps): ReactNode {
  const [t, { today }] = [useT(), useHotel()];
  const fresh = { site: SITES[0], room_type: roomTypes[0]?.id, start: today, finish: addDays(today, 1) };
  return (
    <FormDialog<PretendWish>
      title={booking ? t(TEXTS.changeTitle, { number: booking.number }) : t(TEXTS.newTitle)}
      submitLabel={t(booking ? TEXTS.save : TEXTS.make)}
      size="40rem"
      check={check}
      initialValues={booking ? wishOf(booking) : fresh}
      onSubmit={(wish) => api('POST /sandbox/link/book', { ...wish, number: booking?.number }).then(readLinkNow)}
      onClose={onClose}
    >
      <FieldGrid>
        <TextField name="surname" label={t(TEXTS.surname)} autoComplete="off" data-autofocus />
        <TextField name="name" label={t(TEXTS.name)} autoComplete="off" />
        <AnyDayField name="start" label={t(TEXTS.start)} />
        <AnyDayField name="finish" label={t(TEXTS.finish)} />
        <SelectField
          name="room_type"
          label={t(TEXTS.roomType)}
          options={roomTypes.map(({ id, name }) => ({ value: id, label: name }))}
        />
        <SelectField
          name="site"
          label={t(TEXTS.site)}
          options={[...SITES.map((site) => ({ value: site, label: site })), { value: '', label: t(TEXTS.direct) }]}
        />
        <PhoneField name="phone" label={t(TEXTS.phone)} />
      </FieldGrid>
      {!booking && <CheckboxField name="is_prepaid" label={t(TEXTS.prepaid)} />}
    </FormDialog>
  );
}

function PretendRow({
  booking,
  typeName,
  onChange,
}: {
  booking: PretendBooking;
  typeName?: string;
  onChange: () => void;
}): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { number, status, room, start, finish, due } = booking;
  const details = [
    format.dayRange(start, finish),
    typeName,
    room && t(TEXTS.room, { room }),
    status !== 'cancelled' && (due > 0 ? t(TEXTS.due, { sum: format.money(due) }) : t(TEXTS.paid)),
  ];
  const actions = (status === 'confirmed' || status === 'checked_in') && (
    <>
      {status === 'confirmed' && (
        <RowButton isQuiet command={() => api('POST /sandbox/link/cancel', { number }).then(readLinkNow)}>
          {t(TEXTS.cancel)}
        </RowButton>
      )}
      <Button size="sm" variant="default" onClick={onChange}>
        {t(TEXTS.change)}
      </Button>
    </>
  );
  return (
    <ListRow actions={actions}>
      <div className={styles.named}>
        <strong>{fullName(booking)}</strong>
        <StatusBadge status={status} />
      </div>
      <span>{details.filter(Boolean).join(' · ')}</span>
      <small>{[booking.site, number].filter(Boolean).join(' · ')}</small>
    </ListRow>
  );
}

/** Lets a demo make and change bookings in the simulated TravelLine. */
export function PretendBookings({ roomTypes }: { roomTypes: RoomTypes }): ReactNode {
  const t = useT();
  const { data: bookings = [] } = useApi('GET /sandbox/link/bookings', undefined, { live: 'link', quiet: true });
  const [opened, setOpened] = useState<PretendBooking | null>();
  const make = (
    <Button leftSection={<Plus size={18} />} disabled={roomTypes.length === 0} onClick={() => setOpened(null)}>
      {t(TEXTS.make)}
    </Button>
  );
  const rows = bookings.map((booking) => (
    <PretendRow
      key={booking.number}
      booking={booking}
      typeName={roomTypes.find(({ id }) => id === booking.room_type)?.name}
      onChange={() => setOpened(booking)}
    />
  ));
  return (
    <Panel title={t(TEXTS.title)} actions={make}>
      <p className={styles.lead}>{t(TEXTS.hint)}</p>
      {rows.length > 0 && <ShortList rows={rows} />}
      {opened !== undefined && (
        <PretendDialog booking={opened} roomTypes={roomTypes} onClose={() => setOpened(undefined)} />
      )}
    </Panel>
  );
}
