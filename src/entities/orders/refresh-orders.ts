import { refresh } from '@/lib/use-api';

/** After the guest's own action, the screen does not wait for the socket. */
export const refreshOrders = (): Promise<void> => refresh('GET /orders/list', 'GET /orders/order', 'GET /orders/stays');

export const refreshDeskOrders = (): Promise<void> =>
  refresh('GET /desk/orders', 'GET /desk/orders/count', 'POST /desk/orders/leaving', 'GET /desk/booking');
