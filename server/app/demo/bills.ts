import type { StoredBooking } from '../../domain/bookings/stored';
import { billOf } from '../../domain/folios/bill';
import { postEntries } from '../../domain/folios/entries';
import { foliosOf, guestFolio, ofBooking } from '../../domain/folios/folios';
import { postPayment } from '../../domain/folios/money';
import { rateNow } from '../../domain/pricing/taxes';
import { nameOf } from '../../hotel/lookup';
import type { Tx } from '../../platform/core/transaction';
import { diceFor } from './dice';

export async function payWhatIsDue(tx: Tx, { id, number }: StoredBooking): Promise<void> {
  const { due: amount } = await billOf(tx, ofBooking(id));
  const method = diceFor(`pays ${number}`).chance(20) ? 'cash' : 'terminal';
  if (amount > 0) await postPayment(tx, ofBooking(id), { amount, method });
}

/** Some guests have taken something from the hotel's price list. Says whether this one has. */
export async function chargeMinibar(tx: Tx, { id, number }: StoredBooking): Promise<boolean> {
  const dice = diceFor(`minibar ${number}`);
  if (tx.hotel.charges.length === 0 || !dice.chance(35)) return false;
  const [charge, quantity] = [dice.pick(tx.hotel.charges), 1 + dice.below(3)];
  const folio = guestFolio(await foliosOf(tx, ofBooking(id)));
  const [title, amount, tax] = [nameOf(charge), charge.price * quantity, rateNow(tx.hotel, charge.tax)];
  await postEntries(tx, [{ folio, kind: 'charge', title, quantity, amount, tax }]);
  return true;
}
