import type { Category } from '../../hotel/settings/pricing';
import type { Context } from '../../platform/core/context';

export function categoryOfRoomType({ hotel, providers }: Context, roomTypeId: string): Category | undefined {
  return hotel.categories.find((category) => providers.pms?.roomTypeOf(category) === roomTypeId);
}
