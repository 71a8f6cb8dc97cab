import { getIn, setIn } from 'final-form';
import type { FormValues } from '@contract/api';
import { formatProblems } from '@contract/formats';
import type { HotelDocument, Setting } from '@contract/hotel-document';
import type { Text } from '@contract/language';
import { KOPECKS_PER_ROUBLE, toKopecks } from '@contract/money';
import { type Cost, costsOf, type Figure } from './costs';

export type CostValues = FormValues<'firstCosts'>;

function figureIn(hotel: HotelDocument, { path, kind, unset = 0 }: Figure): number {
  const value = (getIn(hotel, path) as number | undefined) ?? unset;
  return kind === 'money' ? toKopecks(value) : value;
}

function isOn(hotel: HotelDocument, { turn, figures }: Cost): boolean {
  if (turn === 'zero') return figures.some((figure) => figureIn(hotel, figure) > 0);
  return !turn || getIn(hotel, turn.path) === turn.onWhen;
}

export function costValues(hotel: HotelDocument): CostValues {
  const costs = costsOf(hotel);
  return {
    on: Object.fromEntries(costs.map((cost) => [cost.id, isOn(hotel, cost)])),
    figures: Object.fromEntries(
      costs.flatMap(({ figures }) => figures.map((figure) => [figure.id, figureIn(hotel, figure)])),
    ),
  };
}

/** Writes only what differs from the values that were `shown`, so that a colleague's edit since then stays. */
export function withCosts(hotel: HotelDocument, shown: CostValues, chosen: CostValues): HotelDocument {
  const changes: [path: string, value: Setting][] = [];
  for (const { id, turn, figures } of costsOf(hotel).filter((cost) => cost.id in shown.on)) {
    const on = chosen.on[id] ?? shown.on[id];
    if (typeof turn === 'object' && on !== shown.on[id]) changes.push([turn.path, on === turn.onWhen]);
    for (const figure of on || turn === 'zero' ? figures : []) {
      const value = on ? chosen.figures[figure.id] : 0;
      if (typeof value === 'number' && value !== shown.figures[figure.id])
        changes.push([figure.path, figure.kind === 'money' ? value / KOPECKS_PER_ROUBLE : value]);
    }
  }
  return changes.reduce((changed, [path, value]) => setIn(changed, path, value) as HotelDocument, hotel);
}

/** What is wrong with the figures of whatever is on, by field. */
export function costProblems(hotel: HotelDocument, { on, figures }: CostValues): Record<string, Text> {
  const shown = costsOf(hotel).flatMap((cost) => (on[cost.id] ? cost.figures : []));
  return Object.fromEntries(
    shown.flatMap(({ id, kind }) => {
      const value = figures[id];
      if (value === undefined) return [[`figures.${id}`, formatProblems['not-blank']]];
      if (typeof kind === 'string') return [];
      const fits = typeof value === 'number' && Number.isInteger(value) && value >= kind.min && value <= kind.max;
      const problem = {
        ru: `Целое число от ${kind.min} до ${kind.max}`,
        en: `A whole number from ${kind.min} to ${kind.max}`,
      };
      return fits ? [] : [[`figures.${id}`, problem]];
    }),
  );
}
