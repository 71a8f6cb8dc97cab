import { makeAutoObservable, reaction } from 'mobx';
import type { Basket, Order, OrderRequest } from '@contract/api/orders';
import { MAX_PORTIONS, type OrderKind } from '@contract/orders';
import { session } from '@/lib/session';

export type OrderChoices = Partial<Omit<OrderRequest, 'kind' | 'items' | 'total'>>;

function choicesOf(order: Order): OrderChoices {
  const { date, time, payment, points, ride } = order;
  return {
    date,
    time,
    payment,
    points,
    comment: order.comment || undefined,
    delivery: order.delivery ?? undefined,
    room: order.room ?? undefined,
    name: order.name ?? undefined,
    persons: order.persons ?? undefined,
    direction: ride?.direction,
    place: ride?.place,
    address: ride?.address || undefined,
  };
}

/** What a guest has chosen and not yet sent. It lives in memory only, and outlasts every refusal. */
export class Draft {
  items: Basket['items'];
  choices: OrderChoices;

  constructor(
    readonly kind: OrderKind,
    /** The order that this draft will replace. */
    readonly changing: Order | null = null,
  ) {
    this.items = changing?.lines.map(({ id, quantity }) => ({ id, quantity })) ?? [];
    this.choices = changing ? choicesOf(changing) : {};
    makeAutoObservable(this, { changing: false });
  }

  quantityOf(id: string): number {
    return this.items.find((item) => item.id === id)?.quantity ?? 0;
  }

  setQuantity(id: string, quantity: number): void {
    const items = this.quantityOf(id) === 0 ? [...this.items, { id, quantity }] : this.items;
    this.items = items.map((item) => (item.id === id ? { id, quantity } : item)).filter((item) => item.quantity > 0);
  }

  /** A treatment or a service is ordered alone. What suited only the one before is forgotten. */
  pick(id: string): void {
    if (this.quantityOf(id) > 0) return;
    this.items = [{ id, quantity: 1 }];
    this.choose({ place: undefined, persons: undefined, ...(!this.changing && { time: undefined }) });
  }

  replace(id: string, substitute: string): void {
    if (this.kind !== 'food') return this.pick(substitute);
    this.setQuantity(substitute, Math.min(MAX_PORTIONS, this.quantityOf(substitute) + this.quantityOf(id)));
    this.setQuantity(id, 0);
  }

  choose(choices: OrderChoices): void {
    this.choices = { ...this.choices, ...choices };
  }
}

const emptyDrafts = (): Record<OrderKind, Draft> => ({
  spa: new Draft('spa'),
  food: new Draft('food'),
  service: new Draft('service'),
});

class Drafts {
  private baskets = emptyDrafts();
  /** A change stands in front of the guest's own basket, which comes back afterwards. */
  private changes: Partial<Record<OrderKind, Draft>> = {};

  constructor() {
    makeAutoObservable(this);
  }

  of(kind: OrderKind): Draft {
    return this.changes[kind] ?? this.baskets[kind];
  }

  startChange(order: Order): void {
    this.changes[order.kind] = new Draft(order.kind, order);
  }

  drop({ kind, changing }: Draft): void {
    if (changing) this.changes[kind] = undefined;
    else this.baskets[kind] = new Draft(kind);
  }

  forget(): void {
    this.baskets = emptyDrafts();
    this.changes = {};
  }
}

export const drafts = new Drafts();

reaction(
  () => session.token,
  () => drafts.forget(),
);
