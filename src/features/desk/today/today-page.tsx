import { Badge, Button } from '@mantine/core';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { Today, TodayPages } from '@contract/api/desk';
import type { BookingRow } from '@contract/api/desk-rows';
import { daysBetween, MINUTE_MS } from '@contract/dates';
import type { TodayList } from '@contract/paging';
import { Page, Panel } from '@/components/page';
import { PAGE, ShowMore } from '@/components/show-more';
import { Loaded } from '@/components/states';
import { AssignArrivalsButton } from '@/entities/desk/assign-arrivals';
import { BookingLinks, BookingList } from '@/entities/desk/booking-list';
import { ChecklistHint } from '@/entities/desk/checklist';
import { ChangedStays, FeedArrivals, useFeedStays } from '@/entities/desk/feed-stays';
import { Figures } from '@/entities/desk/figures';
import { MoneyAlerts } from '@/entities/desk/money-alerts';
import { OverlapAlert } from '@/entities/desk/overlap-alert';
import styles from '@/entities/desk/panels.module.css';
import { StatusBadge } from '@/entities/desk/status-badge';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useApi } from '@/lib/use-api';
import { AlertsPanel } from './alerts-panel';
import { ExportButton } from './export-button';
import { LobbyPanel, RegistrationBadge } from './lobby';

const TEXTS = {
  title: { ru: 'Сегодня', en: 'Today' },
  newBooking: { ru: 'Быстрая бронь', en: 'Quick booking' },
  early: { ru: 'Ранний заезд {time}', en: 'Early, {time}' },
  lateOut: { ru: 'Поздний выезд {time}', en: 'Late, {time}' },
  moves: { ru: 'Переселения', en: 'Room moves' },
  arrivals: { ru: 'Заезды', en: 'Arrivals' },
  missed: { ru: 'Не заехали', en: 'Never arrived' },
  missedHint: {
    ru: 'Даты этих броней прошли, а заезда не было. Откройте бронь и отметьте незаезд или отмените её.',
    en: 'These stays are over, and nobody was checked in. Open each one, and mark it as a no-show or cancel it.',
  },
  departures: { ru: 'Выезды', en: 'Departures' },
  inHouse: { ru: 'Проживают', en: 'In house' },
  unpaid: { ru: 'Ждём оплату', en: 'Unpaid' },
  occupancy: { ru: 'Загрузка на ночь', en: 'Occupancy tonight' },
  free: { ru: 'свободно {n}', en: '{n} free' },
  dirty: { ru: 'Ждут уборки', en: 'To be cleaned' },
  notClean: { ru: 'Номер не убран', en: 'Room not clean' },
  noArrivals: { ru: 'Сегодня больше никого не ждём', en: 'Nobody else is due today' },
  noDepartures: { ru: 'Сегодня никто не выезжает', en: 'Nobody leaves today' },
  noGuests: { ru: 'В отеле сейчас нет гостей', en: 'No guests in house' },
  noDebts: { ru: 'Долгов нет, предоплаты внесены', en: 'No debts, and every prepayment is in' },
  late: { ru: 'Ждали {day}', en: 'Was due {day}' },
  from: { ru: 'с {time}', en: 'from {time}' },
  until: { ru: 'до {time}', en: 'by {time}' },
  overdue: { ru: 'Выезд просрочен', en: 'Overdue' },
  leavesToday: { ru: 'выезд сегодня', en: 'leaves today' },
  nightsLeft: { ru: 'ещё {nights}', en: '{nights} left' },
  invoice: { ru: 'По счёту', en: 'By invoice' },
} satisfies Texts;

interface DayProps {
  day: Today;
  pages: TodayPages;
  onPages: (pages: TodayPages) => void;
}

function DayAtTheDesk({ day, pages, onPages }: DayProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const hotel = useHotel();
  const { today, rooms, paged } = day;
  const begun =
    useApi('GET /desk/arrivals', undefined, { live: ['booking', 'requests'], refreshInterval: MINUTE_MS, quiet: true })
      .data ?? [];
  const fromFeeds = useFeedStays();
  const overdue = <Badge color="red">{t(TEXTS.overdue)}</Badge>;

  function arrivalMark({ start, arrival_time, early_check_in }: BookingRow): ReactNode {
    if (start < (hotel.night_in_progress ?? today))
      return <Badge color="red">{t(TEXTS.late, { day: format.day(start) })}</Badge>;
    if (early_check_in) return <Badge color="yellow">{t(TEXTS.early, { time: early_check_in })}</Badge>;
    return arrival_time ?? t(TEXTS.from, { time: hotel.check_in });
  }
  function departureMark({ number_booking, status, late_check_out }: BookingRow): ReactNode {
    if (status === 'checked_out') return <StatusBadge status={status} />;
    if (day.overdue.includes(number_booking)) return overdue;
    if (late_check_out) return <Badge color="yellow">{t(TEXTS.lateOut, { time: late_check_out })}</Badge>;
    return t(TEXTS.until, { time: hotel.check_out });
  }
  const stayMark = ({ number_booking, finish }: BookingRow): ReactNode => {
    if (day.overdue.includes(number_booking)) return overdue;
    return finish === today
      ? t(TEXTS.leavesToday)
      : t(TEXTS.nightsLeft, { nights: format.count('nights', daysBetween(today, finish)) });
  };
  const unpaidMark = ({ status, payment }: BookingRow): ReactNode =>
    status === 'confirmed' && payment === 'invoice' ? (
      <Badge color="yellow">{t(TEXTS.invoice)}</Badge>
    ) : (
      <StatusBadge status={status} />
    );

  const moreOf = (list: TodayList, title: string): ReactNode =>
    paged?.more.includes(list) && (
      <ShowMore
        list={title}
        limit={pages[`${list}_limit`] ?? PAGE}
        onLimit={(limit) => onPages({ ...pages, [`${list}_limit`]: limit })}
      />
    );

  const occupancy = rooms.total === 0 ? 0 : Math.round(100 * (1 - rooms.free / rooms.total));
  return (
    <>
      <Figures
        figures={[
          { label: t(TEXTS.arrivals), value: (paged?.arrivals ?? 0) + fromFeeds.arrivals.length },
          { label: t(TEXTS.departures), value: paged?.departures ?? 0 },
          { label: t(TEXTS.inHouse), value: format.count('guests', paged?.guests ?? 0) },
          { label: t(TEXTS.occupancy), value: `${occupancy}%`, hint: t(TEXTS.free, { n: rooms.free }) },
          { label: t(TEXTS.dirty), value: rooms.dirty },
        ]}
      />
      <div className={styles.abreast}>
        <LobbyPanel arrivals={begun} />
        <AlertsPanel />
      </div>
      <OverlapAlert />
      <ChangedStays stays={fromFeeds.changed} />
      <MoneyAlerts />
      {day.moves.length > 0 && (
        <Panel title={t(TEXTS.moves)}>
          <BookingLinks rows={day.moves.map((move) => ({ ...move, fact: `${move.from} → ${move.to}` }))} />
        </Panel>
      )}
      <div className={styles.pair}>
        <Panel
          title={t(TEXTS.arrivals)}
          actions={day.without_door > 0 && <AssignArrivalsButton day={today} size="sm" />}
        >
          <div>
            <FeedArrivals stays={fromFeeds.arrivals} />
            <BookingList
              rows={day.arrivals}
              empty={fromFeeds.arrivals.length > 0 ? undefined : t(TEXTS.noArrivals)}
              mark={(row) => (
                <>
                  {arrivalMark(row)}
                  {row.doors.some((door) => day.dirty_doors.includes(door)) && (
                    <Badge color="yellow">{t(TEXTS.notClean)}</Badge>
                  )}
                  <RegistrationBadge
                    progress={begun.find(({ number_booking }) => number_booking === row.number_booking)}
                  />
                </>
              )}
            />
          </div>
          {moreOf('arrivals', t(TEXTS.arrivals))}
        </Panel>
        <Panel title={t(TEXTS.departures)}>
          <BookingList rows={[...day.departures, ...day.left]} empty={t(TEXTS.noDepartures)} mark={departureMark} />
          {moreOf('departures', t(TEXTS.departures))}
        </Panel>
        <Panel title={t(TEXTS.inHouse)}>
          <BookingList rows={day.in_house} empty={t(TEXTS.noGuests)} mark={stayMark} />
          {moreOf('in_house', t(TEXTS.inHouse))}
        </Panel>
        <Panel title={t(TEXTS.unpaid)}>
          <BookingList rows={day.unpaid} empty={t(TEXTS.noDebts)} mark={unpaidMark} />
          {moreOf('unpaid', t(TEXTS.unpaid))}
        </Panel>
      </div>
      {paged && paged.missed.length > 0 && (
        <Panel title={t(TEXTS.missed)}>
          <p>{t(TEXTS.missedHint)}</p>
          <BookingList rows={paged.missed} mark={arrivalMark} />
          {moreOf('missed', t(TEXTS.missed))}
        </Panel>
      )}
    </>
  );
}

export function TodayPage(): ReactNode {
  const t = useT();
  const format = useFormat();
  const { today } = useHotel();
  const [pages, setPages] = useState<TodayPages>({ limit: PAGE });
  // No event is sent at midnight or when a hold expires, so the page is also polled.
  const reply = useApi('GET /desk/today', pages, {
    keepPreviousData: true,
    live: ['booking', 'rooms', 'order', 'channels'],
    refreshInterval: MINUTE_MS,
    quiet: true,
  });
  const actions = (
    <>
      <ExportButton />
      <Button component={Link} to="/desk/book" leftSection={<Plus />}>
        {t(TEXTS.newBooking)}
      </Button>
    </>
  );
  return (
    <Page
      title={t(TEXTS.title)}
      lead={format.day(reply.data?.today ?? today, { weekday: 'long', day: 'numeric', month: 'long' })}
      actions={actions}
    >
      <ChecklistHint />
      <Loaded reply={reply}>{(day) => <DayAtTheDesk day={day} pages={pages} onPages={setPages} />}</Loaded>
    </Page>
  );
}
