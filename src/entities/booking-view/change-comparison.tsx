import type { ReactNode } from 'react';
import type { Price, PricedRoom } from '@contract/api/itinerary';
import { billLines } from '@contract/api/bill-lines';
import { withQuantity } from '@contract/statement';
import { useTermsWords } from '@/entities/prices/terms-note';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import styles from './change.module.css';
import { useRoomWords } from './room-words';

const TEXTS = {
  caption: { ru: 'Прежняя и новая бронь', en: 'The old and the new booking' },
  old: { ru: 'Сейчас', en: 'Now' },
  next: { ru: 'Станет', en: 'After the change' },
  dates: { ru: 'Даты', en: 'Dates' },
  onlyRoom: { ru: 'Номер', en: 'Room' },
  room: { ru: 'Номер {n}', en: 'Room {n}' },
  guests: { ru: 'Гости', en: 'Guests' },
  terms: { ru: 'Отмена', en: 'Cancelling' },
  extras: { ru: 'Услуги', en: 'Extras' },
  discounts: { ru: 'Скидки и баллы', en: 'Discounts and points' },
} satisfies Texts;

/** A main line and a smaller one; null where a side has nothing. */
type Cell = [main: string, detail?: string] | null;
type Aspect = [label: string, describe: (price: Price) => Cell];

function CellText({ cell }: { cell: Cell }): ReactNode {
  if (!cell) return '—';
  return (
    <>
      {cell[0]}
      {cell[1] && <small>{cell[1]}</small>}
    </>
  );
}

/** The two stays side by side, with what differs marked. */
export function ChangeComparison({ old, next }: { old: Price; next: Price }): ReactNode {
  const [t, format, roomWords, termsWords] = [useT(), useFormat(), useRoomWords(), useTermsWords()];
  const positions = [...new Set([...old.rooms, ...next.rooms].map((room) => room.position))];
  const ofRoom =
    (position: number, describe: (room: PricedRoom) => Cell) =>
    ({ rooms }: Price): Cell => {
      const room = rooms.find((each) => each.position === position);
      return room ? describe(room) : null;
    };
  function extrasOf({ lines }: Price): Cell {
    const extras = billLines(lines).filter(({ kind }) => kind === 'extra');
    return extras.length > 0 ? [extras.map(({ title, quantity }) => withQuantity(title, quantity)).join(', ')] : null;
  }

  const aspects: Aspect[] = [
    [t(TEXTS.dates), ({ start, finish, nights }) => [format.dayRange(start, finish), format.count('nights', nights)]],
    ...positions.flatMap((position, index): Aspect[] => [
      [
        positions.length > 1 ? t(TEXTS.room, { n: index + 1 }) : t(TEXTS.onlyRoom),
        ofRoom(position, (room) => [room.category_name, roomWords.options(room)]),
      ],
      [t(TEXTS.guests), ofRoom(position, (room) => [roomWords.guests(room)])],
      [t(TEXTS.terms), ofRoom(position, (room) => ['', termsWords.full(room.terms)])],
    ]),
    [t(TEXTS.extras), extrasOf],
    [
      t(TEXTS.discounts),
      ({ before_discount, total }) => (before_discount > total ? [`−${format.money(before_discount - total)}`] : null),
    ],
    [t(COMMON.total), ({ total }) => [format.money(total)]],
  ];

  return (
    <table className={styles.comparison} aria-label={t(TEXTS.caption)}>
      <thead>
        <tr>
          <td />
          <th scope="col">{t(TEXTS.old)}</th>
          <th scope="col">{t(TEXTS.next)}</th>
        </tr>
      </thead>
      <tbody>
        {aspects.map(([label, describe], index) => {
          const [before, after] = [describe(old), describe(next)];
          return (
            (before ?? after) && (
              <tr key={index} data-differs={String(before) !== String(after) || undefined}>
                <th scope="row">{label}</th>
                <td>
                  <CellText cell={before} />
                </td>
                <td>
                  <CellText cell={after} />
                </td>
              </tr>
            )
          );
        })}
      </tbody>
    </table>
  );
}
