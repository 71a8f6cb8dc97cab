import { amountOf, sum } from '@contract/money';
import type { Standing } from '@contract/statement';
import { type Bill, siteExcessOf } from '../folios/bill';
import { type Entry, isMoney } from '../folios/entries';
import { refundReference } from '../payments/refunds';
import type { Refund } from '../payments/tables';
import { groupBy } from '../../platform/db/batches';

/** A penalty is a line of a printed bill, and so is not repeated under it. */
const NOTHING: Standing = { penalty: 0, paid: 0, refunded: 0, refunding: 0, refund_due: 0, due: 0 };

/** How some whole folios stand. `entries` are all that stand on the booking. */
export function standingOfFolios(
  folios: Bill['folios'],
  entries: readonly Entry[],
  pending: readonly Pick<Refund, 'key'>[],
): Standing {
  const onTheirWay = entries.filter(({ reference }) => pending.some(({ key }) => reference === refundReference(key)));
  const money = entries.filter((entry) => isMoney(entry) && folios.some(({ id }) => id === entry.folio_id));
  const refunds = money.filter(({ kind }) => kind === 'refund');
  return {
    ...NOTHING,
    paid: 0 - amountOf(money),
    refunded: amountOf(refunds),
    refunding: amountOf(
      refunds.filter(({ id, part_of_id }) => onTheirWay.some((own) => own.id === (part_of_id ?? id))),
    ),
    refund_due: sum(folios.map(({ balance }) => Math.max(0, -balance))),
    site_refund_due: siteExcessOf(folios),
    due: sum(folios.map(({ balance }) => Math.max(0, balance))),
  };
}

/**
 * Money is paid to a folio, not for a room. So what one room owes is known only if each of its payers has settled,
 * has no other lines, or has paid only rooms' own lines with money that names them. Otherwise
 * it is null, and the bill does not guess.
 */
export function standingOfRoom(folios: Bill['folios'], entries: readonly Entry[], stayId: number): Standing | null {
  const standing = { ...NOTHING };
  for (const { id, balance } of folios) {
    const onFolio = entries.filter(({ folio_id, kind }) => folio_id === id && kind !== 'deposit');
    const own = onFolio.filter(({ stay_id }) => stay_id === stayId);
    const charged = amountOf(own.filter((entry) => !isMoney(entry)));
    const unnamed = amountOf(onFolio.filter((entry) => isMoney(entry) && entry.stay_id === null));
    const isAlone = onFolio.every((entry) => isMoney(entry) || entry.stay_id === stayId);
    const due = Math.max(0, Math.min(balance, amountOf(own)));
    const overpaid = [...groupBy(onFolio, ({ stay_id }) => stay_id)].filter(
      ([room, lines]) => room !== null && amountOf(lines) < 0,
    );
    const isShared = unnamed !== 0 || overpaid.length > 0;
    if (!isAlone && (amountOf(own) < 0 || (due > 0 && isShared))) return null;
    standing.due += due;
    standing.paid += charged - due;
  }
  return standing;
}
