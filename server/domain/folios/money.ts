import { DESK_METHODS, type LedgerMethod, type Payer } from '@contract/ledger';
import { amountOf, type Kopecks, sum } from '@contract/money';
import { staffIdIn } from '../../platform/base/actor';
import { invalid } from '../../platform/base/refusal';
import { announceToStaff, type Tx } from '../../platform/core/transaction';
import { groupBy } from '../../platform/db/batches';
import { type Bill, billOf, type FolioBalance } from './bill';
import { type Entry, isMoney, type NewEntry, postEntries, readLedger, reversalOf, standing } from './entries';
import { foliosOf, mainFolio, type Subject } from './folios';

declare module '../../platform/core/transaction' {
  interface Events {
    /** A payment or a refund has been written, reversed or confirmed. */
    'money.moved': Subject;
  }
}

/** Money that comes in or goes back. `amount` is above zero either way. */
export interface Money {
  amount: Kopecks;
  method: LedgerMethod;
  /** Whose folio it is for. Without one, it is shared out by its method. */
  payer?: Payer;
  attemptId?: number;
  reference?: string;
  note?: string;
}

/** How much each folio, by its id, takes or gives. */
export type Shares = Map<number, Kopecks>;

/** A transfer is the company's before it is the guest's, and any other money is the guest's first. */
export function payersOf({ folios }: Bill, { method, payer }: Pick<Money, 'method' | 'payer'>): FolioBalance[] {
  if (payer === undefined) {
    const comesLater = (folio: FolioBalance): number =>
      Number(folio.payer !== (method === 'transfer' ? 'company' : 'guest'));
    return folios.toSorted((a, b) => comesLater(a) - comesLater(b));
  }
  const named = folios.filter((folio) => folio.payer === payer);
  if (named.length === 0)
    throw invalid('payer', { ru: 'у этого счёта нет такого плательщика', en: 'this bill has no such payer' });
  return named;
}

/** Fills the folios in turn, each up to its limit. What is left over is in none of the shares. */
export function shareOut(
  amount: Kopecks,
  folios: readonly FolioBalance[],
  limitFor: (folio: FolioBalance) => Kopecks,
): Shares {
  let left = amount;
  return new Map(
    folios.map((folio) => {
      const share = Math.max(0, Math.min(left, limitFor(folio)));
      left -= share;
      return [folio.id, share];
    }),
  );
}

export async function postParts(tx: Tx, subject: Subject, [first, ...others]: readonly NewEntry[]): Promise<void> {
  if (!first) return;
  const [part_of_id] = await postEntries(tx, [first]);
  await postEntries(
    tx,
    others.map((entry) => ({ ...entry, reference: null, part_of_id })),
  );
  await announceMoney(tx, subject);
}

export async function announceMoney(tx: Tx, subject: Subject): Promise<void> {
  await tx.emit('money.moved', subject);
  announceToStaff(tx, 'money');
}

async function postMoney(
  tx: Tx,
  subject: Subject,
  kind: 'payment' | 'refund',
  money: Money,
  shares: Shares,
): Promise<void> {
  const { method, attemptId: attempt_id, reference, note } = money;
  const parts = (await foliosOf(tx, subject)).flatMap((folio) => {
    const share = shares.get(folio.id);
    return share
      ? [{ folio, kind, amount: kind === 'payment' ? -share : share, method, attempt_id, reference, note }]
      : [];
  });
  await postParts(tx, subject, parts);
}

/** Money beyond every debt goes to the folio that carries the sale, since a change that waits for it will be there. */
export function sharesOfPayment(bill: Bill, money: Money): Shares {
  const payers = payersOf(bill, money);
  const shares = shareOut(money.amount, payers, ({ balance }) => balance);
  const { id } = money.payer && payers[0] ? payers[0] : mainFolio(bill.folios);
  shares.set(id, (shares.get(id) ?? 0) + money.amount - sum([...shares.values()]));
  return shares;
}

export async function postPayment(tx: Tx, subject: Subject, money: Money): Promise<void> {
  await postMoney(tx, subject, 'payment', money, sharesOfPayment(await billOf(tx, subject), money));
}

export function postRefund(tx: Tx, subject: Subject, money: Money, shares: Shares): Promise<void> {
  return postMoney(tx, subject, 'refund', money, shares);
}

/** Takes back the payment or refund that was posted with `reference`, on every folio that had a part of it. */
export async function reverseMoney(tx: Tx, subject: Subject, reference: string): Promise<void> {
  const entries = standing((await readLedger(tx, subject)).entries);
  const first = entries.find((entry) => entry.reference === reference);
  if (first)
    await postParts(
      tx,
      subject,
      partsOf(entries, first).map((entry) => reversalOf(entry)),
    );
}

/** All the entries that were written as one with `entry`. */
export function partsOf(entries: readonly Entry[], entry: Entry): Entry[] {
  return entries.filter(({ id, part_of_id }) => (part_of_id ?? id) === (entry.part_of_id ?? entry.id));
}

/** A payment or a refund as people see it: whole, and negative when it goes back. */
export interface Movement extends Omit<Entry, 'method'> {
  method: LedgerMethod;
}

export function movementsIn(entries: readonly Entry[]): Movement[] {
  const money = standing(entries).filter(isMoney);
  return [...groupBy(money, ({ id, part_of_id }) => part_of_id ?? id).values()].flatMap((parts) => {
    const [first] = parts;
    return first?.method ? [{ ...first, method: first.method, amount: -amountOf(parts) }] : [];
  });
}

/** The member of staff through whose hands it went. An online refund has none, whoever caused it. */
export function handledBy(movement: Movement): number | null {
  return DESK_METHODS.some((method) => method === movement.method) ? staffIdIn(movement) : null;
}
