import type { Tariff } from '../../hotel/settings/pricing';
import { type Day, daysBetween, nightsOf } from '@contract/dates';
import { today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import type { Stock } from '../inventory/stock';
import { lists, opens } from './code-tariffs';
import { applyDiscounts, withLines } from './discounts';
import { linesOf, soldLines } from './lines';
import { isEarlyEnough, isOnSale } from './rates';
import type { Line, Sale, SoldRoom } from './sale';
import { brokenRule } from './stay-rules';

export interface Extension {
  room: SoldRoom;
  finish: Day;
  /** The booking's departure afterwards. */
  lastFinish: Day;
  /** Gets the member price. */
  userId: number | null;
  /** Whether an extra that is sold by the night goes on for the added ones. */
  continues: (extra: Line) => boolean;
}

/** The room as it was sold, even if another system sold it for more guests or with fewer meals than we would. */
function nightLines(ctx: Context, stock: Stock, { promo }: Sale, { room, finish }: Extension): Line[] | null {
  const { hotel } = ctx;
  const [day, nights] = [today(ctx), nightsOf(room.finish, finish)];
  const category = hotel.categories.find(({ id }) => id === room.category);
  const isOpen = ({ id, codeOnly }: Tariff): boolean =>
    !codeOnly || (id === room.tariff && (!lists(promo, id) || opens(promo, id, room.category, nights)));
  const onSale = hotel.tariffs.filter(
    (each) => category && isOnSale(each, category, day) && isEarlyEnough(each, day, room.finish) && isOpen(each),
  );
  const tariff = onSale.find(({ id }) => id === room.tariff) ?? onSale.find(({ irrevocable }) => !irrevocable);
  if (!category || !tariff || brokenRule(hotel, { ...room, finish }, room)) return null;
  const meal = hotel.meals.find(({ id }) => id === room.meal?.id) ?? null;
  return soldLines(hotel, stock, { ...room, category, tariff, meal, bed: null }, room.position, nights);
}

function continued({ hotel }: Context, sale: Sale, { lastFinish, userId, continues }: Extension, line: Line): Line {
  const per = hotel.extras.find(({ id }) => id === line.item)?.per;
  const nights = daysBetween(sale.finish, lastFinish);
  if ((per !== 'night' && per !== 'guest_night') || nights <= 0 || !continues(line)) return line;
  const quantity = Math.round(line.quantity / daysBetween(sale.start, sale.finish)) * nights;
  const price = Math.round(line.beforeDiscount / line.quantity) * quantity;
  const more = { ...line, beforeDiscount: price, total: price };
  applyDiscounts(hotel, { userId }, [{ category: null, lines: [more] }]);
  return {
    ...line,
    quantity: line.quantity + quantity,
    beforeDiscount: line.beforeDiscount + price,
    total: line.total + more.total,
  };
}

/** Adds nights to one room at today's price, and leaves every night that was sold as it is. Null if none are on sale. */
export function withAddedNights(ctx: Context, stock: Stock, sale: Sale, extension: Extension): Sale | null {
  const { room, finish, lastFinish, userId } = extension;
  const added = nightLines(ctx, stock, sale, extension);
  if (!added) return null;
  applyDiscounts(ctx.hotel, { userId }, [{ category: room.category, lines: added }]);
  const rooms = sale.rooms.map((each) => (each.position === room.position ? { ...each, finish } : each));
  return withLines({ ...sale, finish: lastFinish, rooms }, [
    ...sale.lines.filter((line) => line.room !== null),
    ...added,
    ...linesOf(sale, null).map((line) => continued(ctx, sale, extension, line)),
  ]);
}
