import { Decimal, Group, type Problem } from '../hotel/fields';
import type { Hotel } from '../hotel/schema';

export const loyaltySettings = {
  loyalty: Group(
    {
      memberDiscount: Decimal(0, 100, { default: 5, description: 'Percent off for signed-in guests' }),
      maxPointsShare: Decimal(0, 100, { default: 20, description: 'Percent of a price that points may pay' }),
    },
    { default: {} },
  ),
};

export function checkLoyalty(_hotel: Hotel): Problem[] {
  return [];
}
