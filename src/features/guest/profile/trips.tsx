import { ActionIcon, Button } from '@mantine/core';
import { ChevronRight, History, Luggage, ReceiptText, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { Stayed } from '@contract/api/bookings';
import type { Trip } from '@contract/api/profile';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Panel } from '@/components/page';
import { Picture } from '@/components/picture';
import { Empty, Loaded } from '@/components/states';
import { StatusBadge } from '@/entities/booking-view/trip-status';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useApi } from '@/lib/use-api';
import styles from './profile.module.css';
import { ShortList } from './short-list';

const TEXTS = {
  current: { ru: 'Текущая поездка', en: 'Current trip' },
  future: { ru: 'Будущие поездки', en: 'Upcoming trips' },
  past: { ru: 'Прошлые поездки', en: 'Past trips' },
  noFuture: { ru: 'Пока ничего не запланировано', en: 'No trips planned yet' },
  noPast: { ru: 'Здесь появятся ваши поездки', en: 'Your trips will appear here' },
  book: { ru: 'Выбрать номер', en: 'Choose a room' },
  facts: { ru: '{nights} · {total} · №\u00a0{id}', en: '{nights} · {total} · No.\u00a0{id}' },
  bill: { ru: 'Счёт за поездку {dates}', en: 'Bill for {dates}' },
  removeTrip: { ru: 'Удалить поездку {dates}', en: 'Remove the trip on {dates}' },
  removeTitle: { ru: 'Удалить поездку из списка?', en: 'Remove this trip from the list?' },
  removeHint: {
    ru: 'Поездка {dates} исчезнет из профиля. Баллы и ночи за неё сохранятся.',
    en: 'Your trip on {dates} will be removed from your profile. You keep its points and nights.',
  },
  remove: { ru: 'Удалить', en: 'Remove' },
} satisfies Texts;

const isUnderWay = ({ status }: Trip): boolean => status === 'checked_in';
const spanOf = (trip: Trip): Stayed => trip.stayed ?? trip;

function TripRow({ trip, onRemove }: { trip: Trip; onRemove?: () => void }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { start, finish, nights } = spanOf(trip);
  const dates = format.dayRange(start, finish);
  const facts = { nights: format.count('nights', nights), total: format.money(trip.total), id: trip.id };
  return (
    <li className={styles.trip}>
      <Link to={`/profile/booking/${trip.id}`}>
        <Picture src={trip.img} />
        <span className={styles.tripText}>
          <span className={styles.tripHead}>
            {dates} <StatusBadge status={trip.status} />
          </span>
          {trip.description}
          <small>{t(TEXTS.facts, facts)}</small>
        </span>
        {!onRemove && <ChevronRight />}
      </Link>
      {trip.status === 'checked_out' && (
        <ActionIcon
          component={Link}
          to={`/bill?number=${trip.id}`}
          variant="light"
          aria-label={t(TEXTS.bill, { dates })}
        >
          <ReceiptText />
        </ActionIcon>
      )}
      {onRemove && (
        <ActionIcon variant="subtle" color="gray" aria-label={t(TEXTS.removeTrip, { dates })} onClick={onRemove}>
          <Trash2 />
        </ActionIcon>
      )}
    </li>
  );
}

export function Trips(): ReactNode {
  const t = useT();
  const format = useFormat();
  const reply = useApi('GET /user/trips', undefined, { live: 'booking' });
  const [removal, setRemoval] = useState<{ trip: Trip; isAsked: boolean } | null>(null);

  async function remove({ id }: Trip): Promise<void> {
    await api('GET /booking/deletefromlk', { id });
    await reply.mutate((trips) => trips && { ...trips, past: trips.past.filter((trip) => trip.id !== id) });
  }

  const noFuture = (
    <Empty icon={Luggage} title={t(TEXTS.noFuture)}>
      <Button component={Link} to="/book/index" variant="light">
        {t(TEXTS.book)}
      </Button>
    </Empty>
  );
  const current = reply.data?.future.filter(isUnderWay) ?? [];
  return (
    <>
      {current.length > 0 && (
        <Panel title={t(TEXTS.current)}>
          <ShortList items={current} empty={null}>
            {(trip) => <TripRow key={trip.id} trip={trip} />}
          </ShortList>
        </Panel>
      )}
      <Panel title={t(TEXTS.future)}>
        <Loaded reply={reply}>
          {({ future }) => (
            <ShortList items={future.filter((trip) => !isUnderWay(trip))} empty={noFuture}>
              {(trip) => <TripRow key={trip.id} trip={trip} />}
            </ShortList>
          )}
        </Loaded>
      </Panel>
      {reply.data && (
        <Panel title={t(TEXTS.past)}>
          <ShortList items={reply.data.past} empty={<Empty icon={History} title={t(TEXTS.noPast)} />}>
            {(trip) => <TripRow key={trip.id} trip={trip} onRemove={() => setRemoval({ trip, isAsked: true })} />}
          </ShortList>
        </Panel>
      )}
      {removal && (
        <ConfirmDialog
          opened={removal.isAsked}
          title={t(TEXTS.removeTitle)}
          confirmLabel={t(TEXTS.remove)}
          danger
          onConfirm={() => remove(removal.trip)}
          onClose={() => setRemoval({ ...removal, isAsked: false })}
        >
          {t(TEXTS.removeHint, { dates: format.dayRange(spanOf(removal.trip).start, spanOf(removal.trip).finish) })}
        </ConfirmDialog>
      )}
    </>
  );
}
