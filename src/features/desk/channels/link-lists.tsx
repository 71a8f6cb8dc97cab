import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { Connection, LinkTrouble, LinkWrite } from '@contract/api/link';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { NAMELESS } from '@/entities/desk/booking-list';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { bookingPath } from '@/lib/paths';
import { ListPanel, ListRow, RowButton } from './link-rows';
import styles from './link.module.css';
import { showLink } from './use-link';

const TEXTS = {
  byHand: { ru: 'Повторите в TravelLine вручную', en: 'Repeat in TravelLine by hand' },
  byHandHint: {
    ru: 'В Foyer это уже сделано, а в TravelLine — ещё нет.',
    en: 'These are done in Foyer, and not yet in TravelLine.',
  },
  done: { ru: 'Сделано', en: 'Done' },
  keep: { ru: 'Удержать как штраф', en: 'Keep as a penalty' },
  retry: { ru: 'Отправить снова', en: 'Send again' },
  waiting: { ru: 'Ждёт отправки', en: 'Waiting to be sent' },
  waitingHint: {
    ru: 'Foyer отправит всё сам: вносить вручную ничего не нужно.',
    en: 'Foyer will send these itself. Do not enter them in TravelLine by hand.',
  },
  troubles: { ru: 'Брони, которые нужно проверить', en: 'Bookings to look into' },
  theirs: { ru: 'TravelLine № {number}', en: 'TravelLine {number}' },
  ours: { ru: 'Бронь № {number}', en: 'Booking {number}' },
  same: { ru: 'Это одна бронь', en: 'They are the same' },
  other: { ru: 'Это разные брони', en: 'They are different' },
  mergeTitle: { ru: 'Объединить брони?', en: 'Merge these bookings?' },
  merge: { ru: 'Объединить', en: 'Merge' },
  mergeHint: {
    ru: 'Останется бронь № {ours}, а её даты, номера и цена будут приходить из TravelLine (№ {theirs}). Разделить их потом нельзя.',
    en: 'Booking {ours} stays, and its dates, rooms and price will come from TravelLine ({theirs}). They cannot be separated later.',
  },
  onlyHere: { ru: 'Есть только в Foyer', en: 'Only in Foyer' },
  onlyHereHint: {
    ru: 'TravelLine не знает об этих бронях и может продать их номера ещё раз. Внесите их туда на те же фамилии и даты, а затем объедините здесь.',
    en: 'TravelLine does not know of these bookings, and may sell their rooms again. Enter them there with the same surnames and dates, and then merge them here.',
  },
} satisfies Texts;

type OwnBooking = Connection['only_here'][number];

function BookingLink({ number, guest }: { number: string; guest?: string }): ReactNode {
  const t = useT();
  const name = t(TEXTS.ours, { number });
  return <Link to={bookingPath(number)}>{guest === undefined ? name : `${guest || t(NAMELESS)} · ${name}`}</Link>;
}

function WriteRow({ write, actions }: { write: LinkWrite; actions?: ReactNode }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  return (
    <ListRow actions={actions}>
      <strong>{write.message}</strong>
      {write.cause && <span className={styles.cause}>{write.cause}</span>}
      <small>
        {t(TEXTS.theirs, { number: write.their_number })} · {format.instant(write.since)}
      </small>
      <BookingLink number={write.number_booking} guest={write.guest} />
    </ListRow>
  );
}

export function ByHand({ writes }: { writes: readonly LinkWrite[] }): ReactNode {
  const t = useT();
  const actionsOf = ({ id, kind, can_retry }: LinkWrite): ReactNode => (
    <>
      {can_retry && (
        <RowButton isQuiet command={() => api('POST /desk/link/retry', { id })}>
          {t(TEXTS.retry)}
        </RowButton>
      )}
      <RowButton command={() => api('POST /desk/link/done', { id })}>
        {t(kind === 'overpaid' ? TEXTS.keep : TEXTS.done)}
      </RowButton>
    </>
  );
  const rows = writes.map((write) => <WriteRow key={write.id} write={write} actions={actionsOf(write)} />);
  return <ListPanel isTask title={TEXTS.byHand} hint={TEXTS.byHandHint} rows={rows} />;
}

export function Waiting({ writes }: { writes: readonly LinkWrite[] }): ReactNode {
  const rows = writes.map((write) => <WriteRow key={write.id} write={write} />);
  return <ListPanel title={TEXTS.waiting} hint={TEXTS.waitingHint} rows={rows} />;
}

function Outline({ start, finish, total }: Pick<LinkTrouble, 'start' | 'finish' | 'total'>): ReactNode {
  const format = useFormat();
  const parts = [start && finish && format.dayRange(start, finish), total !== null && format.money(total)];
  return <small>{parts.filter(Boolean).join(' · ')}</small>;
}

function TwinRow({ trouble, twin }: { trouble: LinkTrouble; twin: OwnBooking }): ReactNode {
  const t = useT();
  const [isAsking, setAsking] = useState(false);
  const judge = (is_same: boolean): Promise<unknown> => api('POST /desk/link/twin', { id: trouble.id, is_same });
  const actions = (
    <>
      <RowButton isQuiet command={() => judge(false)}>
        {t(TEXTS.other)}
      </RowButton>
      <Button size="sm" variant="default" onClick={() => setAsking(true)}>
        {t(TEXTS.same)}
      </Button>
      <ConfirmDialog
        opened={isAsking}
        title={t(TEXTS.mergeTitle)}
        confirmLabel={t(TEXTS.merge)}
        onConfirm={() => judge(true).finally(showLink)}
        onClose={() => setAsking(false)}
      >
        <p>{t(TEXTS.mergeHint, { ours: twin.number_booking, theirs: trouble.their_number })}</p>
      </ConfirmDialog>
    </>
  );
  return (
    <ListRow actions={actions}>
      <strong>{trouble.message}</strong>
      <div className={styles.twins}>
        <div>
          <span>{t(TEXTS.theirs, { number: trouble.their_number })}</span>
          <Outline {...trouble} />
        </div>
        <div>
          <BookingLink number={twin.number_booking} guest={twin.guest} />
          <Outline {...twin} />
        </div>
      </div>
    </ListRow>
  );
}

export function Troubles({ troubles }: { troubles: readonly LinkTrouble[] }): ReactNode {
  const t = useT();
  const rows = troubles.map((trouble) =>
    trouble.twin ? (
      <TwinRow key={trouble.id} trouble={trouble} twin={trouble.twin} />
    ) : (
      <ListRow key={trouble.id}>
        <strong>{trouble.message}</strong>
        <small>{t(TEXTS.theirs, { number: trouble.their_number })}</small>
        <Outline {...trouble} />
        {trouble.number_booking && <BookingLink number={trouble.number_booking} />}
      </ListRow>
    ),
  );
  return <ListPanel isTask title={TEXTS.troubles} rows={rows} />;
}

export function OnlyHere({ bookings }: { bookings: readonly OwnBooking[] }): ReactNode {
  const rows = bookings.map((booking) => (
    <ListRow key={booking.number_booking} actions={<Outline {...booking} />}>
      <BookingLink number={booking.number_booking} guest={booking.guest} />
    </ListRow>
  ));
  return <ListPanel isTask title={TEXTS.onlyHere} hint={TEXTS.onlyHereHint} rows={rows} />;
}
