import type { OrderKind } from '@contract/orders';
import type { ServerModule } from '../../platform/core/module';
import { serveDeskOrders } from './desk-routes';
import { orderGuestData } from './guest-data';
import { serveCatalog, serveGuestOrders } from './guest-routes';
import { kindsOnSale } from './items';
import { orderPayable } from './payable';
import { cancelOrphans } from './status';
import { announceOrder, loadOrder } from './stored';
import { keepClockTimes } from './time-zone';

const FEATURES: Record<OrderKind, string> = { spa: 'spa', food: 'restaurant', service: 'services' };

export const orders: ServerModule = {
  routes(api, ctx) {
    serveCatalog(api, ctx);
    serveGuestOrders(api, ctx);
    serveDeskOrders(api, ctx);
  },

  features({ hotel }) {
    const features = kindsOnSale(hotel).map((kind) => FEATURES[kind]);
    return features.length > 0 ? [...features, 'orders'] : [];
  },

  payables: { order: orderPayable },

  reactions: {
    'settings.changed': keepClockTimes,
    'booking.cancelled': cancelOrphans,
    'booking.changed': cancelOrphans,
    async 'money.moved'(tx, { kind, id }) {
      if (kind === 'order') announceOrder(tx, await loadOrder(tx, id));
    },
  },

  guestData: orderGuestData,
};
