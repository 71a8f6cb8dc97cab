import type { Bar, ChartCategory, ChartDoor } from '@contract/api/desk-chart';
import type { Day } from '@contract/dates';
import { overlap } from '@contract/spans';

// Every height is known beforehand, so a row is found by arithmetic whether or not it is drawn.
export const DAYS_HEIGHT = 56;
export const TIER_HEIGHT = 45;
const CATEGORY_HEIGHT = 60;

export interface Row {
  key: string;
  /** A lane holds stays that have no door. */
  kind: 'category' | 'lane' | 'door';
  category: ChartCategory;
  room?: ChartDoor;
  bars: readonly Bar[];
  /** An overstay that runs into the door's next bar. It is drawn beneath that one. */
  intruder?: Bar;
  top: number;
  height: number;
}

export interface Layout {
  days: readonly Day[];
  rows: readonly Row[];
}

/** What the bars of one room stay have in common. */
export const stayKeyOf = ({ number_booking, stay }: Bar): string | undefined =>
  stay && `${number_booking}/${stay.position}`;

export function layOut(chart: readonly ChartCategory[]): Layout {
  const rows: Row[] = [];
  let top = DAYS_HEIGHT;
  function add(row: Omit<Row, 'top' | 'height'>): void {
    const height = row.kind === 'category' ? CATEGORY_HEIGHT : TIER_HEIGHT * (row.intruder ? 2 : 1);
    rows.push({ ...row, top, height });
    top += height;
  }
  for (const category of chart) {
    add({ key: category.id, kind: 'category', category, bars: [] });
    // Without doors, a booking can only be drawn on a lane, so one is kept empty.
    const lanes = category.has_doors ? category.lanes : [...category.lanes, []];
    lanes.forEach((bars, index) => add({ key: `${category.id} lane ${index}`, kind: 'lane', category, bars }));
    for (const room of category.doors) {
      const { door, bars } = room;
      const intruder = bars.find(
        (bar) => bar.beyond === 'overdue' && bars.some((other) => other !== bar && overlap(bar, other)),
      );
      add({ key: `${category.id} door ${door}`, kind: 'door', category, room, bars, intruder });
    }
  }
  return { days: chart[0]?.nights.map(({ night }) => night) ?? [], rows };
}
