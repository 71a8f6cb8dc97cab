import { Badge } from '@mantine/core';
import { Coffee } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { Breakfasts } from '@contract/api/desk-reports';
import { addDays, type Day } from '@contract/dates';
import { REPORT_WORDS } from '@contract/report-words';
import { Panel } from '@/components/page';
import { Empty, Loaded } from '@/components/states';
import { DataTable } from '@/entities/desk/data-table';
import { DayStepper } from '@/entities/desk/day-stepper';
import { Figures } from '@/entities/desk/figures';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { bookingPath } from '@/lib/paths';
import { useApi } from '@/lib/use-api';

const MOST_DAYS_AHEAD = 366;

const TEXTS = {
  title: { ru: 'Завтраки: {day}', en: 'Breakfasts on {day}' },
  none: { ru: 'На это утро питание никто не заказал', en: 'No breakfasts are booked for this morning' },
  portions: { ru: 'Всего порций', en: 'Total portions' },
  smallChildren: { ru: 'Малышей без порции', en: 'Small children, with no portion' },
} satisfies Texts;

function Eaters({ breakfasts }: { breakfasts: Breakfasts }): ReactNode {
  const t = useT();
  const { portions, small_children, by_meal, rooms } = breakfasts;
  if (rooms.length === 0) return <Empty icon={Coffee} title={t(TEXTS.none)} />;
  return (
    <>
      <Figures
        figures={[
          { label: t(TEXTS.portions), value: portions },
          ...by_meal.map((row) => ({ label: row.meal, value: row.portions })),
          { label: t(TEXTS.smallChildren), value: small_children },
        ]}
      />
      <DataTable
        label={t(REPORT_WORDS.breakfasts)}
        rows={rooms}
        columns={[
          {
            title: t(REPORT_WORDS.door),
            cell: ({ door, has_arrived }) => (
              <>
                {door ?? '—'} {!has_arrived && <Badge color="yellow">{t(REPORT_WORDS.awaited)}</Badge>}
              </>
            ),
          },
          {
            title: t(REPORT_WORDS.guest),
            cell: (room) => <Link to={bookingPath(room.number_booking)}>{room.guest || room.number_booking}</Link>,
          },
          { title: t(REPORT_WORDS.meal), cell: ({ meal }) => meal },
          { title: t(REPORT_WORDS.portions), isNumber: true, cell: (room) => room.portions },
          { title: t(REPORT_WORDS.smallChildren), isNumber: true, cell: (room) => room.small_children || '—' },
        ]}
      />
    </>
  );
}

export function BreakfastsView(): ReactNode {
  const [t, format, { today, night_in_progress }] = [useT(), useFormat(), useHotel()];
  const [chosen, setDay] = useState<Day>();
  const day = chosen ?? addDays(night_in_progress ?? today, 1);
  const reply = useApi('GET /desk/report/breakfasts', { day }, { live: 'booking' });
  return (
    <Panel
      title={t(TEXTS.title, { day: format.day(day, { weekday: 'long', day: 'numeric', month: 'long' }) })}
      actions={<DayStepper day={day} step={1} last={addDays(today, MOST_DAYS_AHEAD)} onChange={setDay} />}
    >
      <Loaded reply={reply}>{(breakfasts) => <Eaters breakfasts={breakfasts} />}</Loaded>
    </Panel>
  );
}
