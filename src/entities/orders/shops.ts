import { CarTaxiFront, Flower2, ReceiptText, UtensilsCrossed, type LucideIcon } from 'lucide-react';
import type { Text } from '@contract/language';
import type { OrderKind } from '@contract/orders';

interface Destination {
  path: string;
  title: Text;
  feature: string;
  icon: LucideIcon;
}

export const SHOPS: Record<OrderKind, Destination> = {
  spa: { path: '/spa/index', title: { ru: 'Спа', en: 'Spa' }, feature: 'spa', icon: Flower2 },
  food: {
    path: '/roomService/index',
    title: { ru: 'Ресторан', en: 'Restaurant' },
    feature: 'restaurant',
    icon: UtensilsCrossed,
  },
  service: {
    path: '/services/index',
    title: { ru: 'Услуги', en: 'Services' },
    feature: 'services',
    icon: CarTaxiFront,
  },
};

export const MY_ORDERS: Destination = {
  path: '/orders/index',
  title: { ru: 'Мои заказы', en: 'My orders' },
  feature: 'orders',
  icon: ReceiptText,
};

/** The address names the order that is being changed, so any other way into a shop starts a new one. */
export const catalogPath = (kind: OrderKind, changed?: { id: number } | null): string =>
  SHOPS[kind].path + (changed ? `?change=${changed.id}` : '');

export const checkoutPath = (kind: OrderKind, changed?: { id: number } | null): string =>
  `${catalogPath(kind, changed)}${changed ? '&' : '?'}checkout`;
