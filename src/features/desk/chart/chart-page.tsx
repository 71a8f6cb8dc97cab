import { Button } from '@mantine/core';
import { Tag } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { addDays, type Day, isDay, MINUTE_MS } from '@contract/dates';
import { Page } from '@/components/page';
import { Loaded } from '@/components/states';
import { DayStepper } from '@/entities/desk/day-stepper';
import { STATUSES } from '@/entities/desk/status-badge';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { refresh, useApi } from '@/lib/use-api';
import { ChartGrid, type Picked } from './chart-grid';
import styles from './chart.module.css';
import { RatesDialog } from './rates-dialog';
import { EndOutageDialog, OutageDialog, RoomDialog } from './room-dialogs';

const TEXTS = {
  title: { ru: 'Шахматка', en: 'Room chart' },
  today: { ru: 'Сегодня', en: 'Today' },
  rates: { ru: 'Цены и продажи', en: 'Prices and sales' },
  outage: { ru: 'Ремонт', en: 'Out of service' },
  numbers: {
    ru: 'В строке категории — свободные номера и цена',
    en: "A category's row shows its free rooms and price",
  },
} satisfies Texts;

const NIGHTS_SHOWN = 14;
const WEEK = 7;

function PickedDialog({ picked, onPick }: { picked: Picked; onPick: (picked?: Picked) => void }): ReactNode {
  function close(): void {
    onPick(undefined);
    void refresh('GET /desk/chart');
  }
  if (picked.kind === 'rates') return <RatesDialog {...picked} onClose={close} />;
  if (picked.kind === 'new-outage') return <OutageDialog {...picked} onClose={close} />;
  if (picked.kind === 'outage') return <EndOutageDialog bar={picked.bar} onClose={close} />;
  return (
    <RoomDialog
      {...picked}
      onOutage={() => onPick({ kind: 'new-outage', category: picked.category, door: picked.room.door })}
      onClose={close}
    />
  );
}

export function ChartPage(): ReactNode {
  const t = useT();
  const { today, last_arrival } = useHotel();
  const [query, setQuery] = useSearchParams();
  const [picked, setPicked] = useState<Picked>();
  // Last night is shown too: its guests are those who leave today.
  const home = addDays(today, -1);
  const asked = query.get('start') ?? '';
  const start = isDay(asked) ? asked : home;
  const goTo = (day: Day): void => setQuery({ start: day }, { replace: true });
  const reply = useApi(
    'GET /desk/chart',
    { start, finish: addDays(start, NIGHTS_SHOWN) },
    { live: ['booking', 'rooms', 'channels'], keepPreviousData: true, refreshInterval: MINUTE_MS },
  );

  const actions = (
    <>
      <DayStepper day={start} step={WEEK} last={last_arrival} onChange={goTo} />
      <Button variant="default" onClick={() => goTo(home)}>
        {t(TEXTS.today)}
      </Button>
      <Button leftSection={<Tag />} onClick={() => setPicked({ kind: 'rates' })}>
        {t(TEXTS.rates)}
      </Button>
    </>
  );
  return (
    <Page title={t(TEXTS.title)} actions={actions}>
      <Loaded reply={reply}>{(chart) => <ChartGrid label={t(TEXTS.title)} chart={chart} onPick={setPicked} />}</Loaded>
      <ul className={styles.legend}>
        {(['checked_in', 'confirmed', 'held', 'checked_out', 'outage'] as const).map((kind) => (
          <li key={kind}>
            <i className={styles.paint} data-kind={kind} />
            {t(kind === 'outage' ? TEXTS.outage : STATUSES[kind].name)}
          </li>
        ))}
        <li>{t(TEXTS.numbers)}</li>
      </ul>
      {picked && <PickedDialog picked={picked} onPick={setPicked} />}
    </Page>
  );
}
