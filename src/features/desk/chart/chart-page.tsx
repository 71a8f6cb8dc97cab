import { ActionIcon, Alert, Button } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import { Maximize2, Minimize2, Tag } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { ChartCategory } from '@contract/api/desk-chart';
import { addDays, type Day, isDay, MINUTE_MS } from '@contract/dates';
import { Loaded } from '@/components/states';
import { AssignArrivalsButton } from '@/entities/desk/assign-arrivals';
import { DayStepper } from '@/entities/desk/day-stepper';
import { deviceMemory } from '@/entities/desk/device-memory';
import { FeedStayDialog } from '@/entities/desk/feed-stay-dialog';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { refresh, useApi } from '@/lib/use-api';
import { ChartGrid } from './chart-grid';
import styles from './chart-page.module.css';
import { FindBox } from './find-box';
import { Legend } from './legend';
import { RatesDialog } from './rates-dialog';
import { EndOutageDialog, OutageDialog, RoomDialog } from './room-dialogs';
import type { Picked } from './row-view';
import { layOut } from './rows';

const TEXTS = {
  title: { ru: 'Шахматка', en: 'Room chart' },
  today: { ru: 'Сегодня', en: 'Today' },
  rates: { ru: 'Цены и продажи', en: 'Prices and sales' },
  wide: { ru: 'На весь экран', en: 'Fill the screen' },
  behind: { ru: 'Шахматка не обновилась', en: 'The chart could not be updated' },
} satisfies Texts;

const WEEK = 7;
const [FEWEST_NIGHTS, MOST_NIGHTS] = [14, 62];
/** As in chart.module.css, where a night is never narrower than its price. */
const [HEAD_REM, NIGHT_REM] = [12, 4.25];

function nightsIn(width: number): number {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return Math.min(MOST_NIGHTS, Math.max(FEWEST_NIGHTS, Math.floor((width / rem - HEAD_REM) / NIGHT_REM)));
}

interface PickedDialogProps {
  picked: Picked;
  chart: readonly ChartCategory[];
  day: Day;
  onPick: (picked?: Picked) => void;
}

function PickedDialog({ picked, chart, day, onPick }: PickedDialogProps): ReactNode {
  function close(): void {
    onPick(undefined);
    void refresh('GET /desk/chart');
  }
  if (picked.kind === 'rates') return <RatesDialog {...picked} onClose={close} />;
  if (picked.kind === 'new-outage') return <OutageDialog {...picked} onClose={close} />;
  if (picked.kind === 'feed') return <FeedStayDialog id={picked.id} onClose={close} />;
  if (picked.kind === 'outage') return <EndOutageDialog door={picked.door} bar={picked.bar} onClose={close} />;
  return (
    <RoomDialog
      {...picked}
      isLinked={chart.find(({ id }) => id === picked.category)?.linked}
      day={day}
      onOutage={() => onPick({ kind: 'new-outage', category: picked.category, door: picked.room.door })}
      onClose={close}
    />
  );
}

export function ChartPage(): ReactNode {
  const t = useT();
  const { today, last_arrival } = useHotel();
  const [query, setQuery] = useSearchParams();
  const { ref: page, width } = useElementSize();
  const [frame, setFrame] = useState<HTMLElement | null>(null);
  const [picked, setPicked] = useState<Picked>();
  const [sought, setSought] = useState('');
  const [chosen, setChosen] = useState(today);
  const [isWide, setWide] = useState(() => deviceMemory.get('chart-wide') === 'yes');

  // Last night is shown too: its guests are those who leave today.
  const home = addDays(today, -1);
  const asked = query.get('start') ?? '';
  const start = isDay(asked) ? asked : home;
  const finish = addDays(start, nightsIn(width));
  const firstAhead = start > today ? start : today;
  const day = firstAhead <= chosen && chosen < finish ? chosen : firstAhead;
  const goTo = (first: Day): void => setQuery({ start: first }, { replace: true });
  const reply = useApi('GET /desk/chart', width > 0 ? { start, finish, feeds: true } : null, {
    live: ['booking', 'rooms', 'channels'],
    keepPreviousData: true,
    refreshInterval: MINUTE_MS,
    quiet: true,
  });
  const layout = useMemo(() => layOut(reply.data ?? []), [reply.data]);

  function toggleWide(): void {
    deviceMemory.set('chart-wide', isWide ? 'no' : 'yes');
    setWide(!isWide);
  }

  return (
    <div ref={page} className={styles.page} data-wide={isWide || undefined}>
      <div className={styles.tools}>
        <h1>{t(TEXTS.title)}</h1>
        <DayStepper day={start} step={WEEK} last={last_arrival} onChange={goTo} />
        <Button variant="default" onClick={() => goTo(home)}>
          {t(TEXTS.today)}
        </Button>
        <FindBox
          rows={layout.rows}
          sought={sought}
          onChange={setSought}
          onFound={({ top }) => frame?.scrollTo({ top: top - frame.clientHeight / 2 })}
        />
        <AssignArrivalsButton day={day} />
        <Button
          className={styles.rates}
          leftSection={<Tag />}
          title={t(TEXTS.rates)}
          aria-label={t(TEXTS.rates)}
          onClick={() => setPicked({ kind: 'rates' })}
        >
          {t(TEXTS.rates)}
        </Button>
        <ActionIcon
          className={styles.widen}
          variant="default"
          title={t(TEXTS.wide)}
          aria-label={t(TEXTS.wide)}
          aria-pressed={isWide}
          onClick={toggleWide}
        >
          {isWide ? <Minimize2 /> : <Maximize2 />}
        </ActionIcon>
      </div>
      {reply.data && reply.error && (
        <Alert color="yellow" title={t(TEXTS.behind)}>
          {reply.error.message}
        </Alert>
      )}
      <Loaded reply={reply}>
        {() => (
          <ChartGrid
            label={t(TEXTS.title)}
            layout={layout}
            frame={frame}
            sought={sought}
            chosenDay={day}
            onFrame={setFrame}
            onChooseDay={setChosen}
            onPick={setPicked}
          />
        )}
      </Loaded>
      <Legend />
      {picked && <PickedDialog picked={picked} chart={reply.data ?? []} day={day} onPick={setPicked} />}
    </div>
  );
}
