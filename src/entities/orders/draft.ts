import { makeAutoObservable, observableRef } from 'mobx';
import type { Basket, ForRoom, Order, OrderRequest } from '@contract/api/orders';
import { MAX_PORTIONS, type OrderKind } from '@contract/orders';
import { Kept } from '@/lib/kept';
import { whenGuestLeaves } from '@/lib/session';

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

const itemsOf = ({ lines }: Order): Basket['items'] => lines.map(({ id, quantity }) => ({ id, quantity }));
const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** What has been chosen and not yet sent. It outlasts every refusal, and a reload. */
export class Draft {
  items: Basket['items'];
  choices: OrderChoices;

  constructor(
    readonly kind: OrderKind,
    /** The order that this draft will replace, as the guest last saw it. */
    public changing: Order | null = null,
    /** The room that staff order for. */
    readonly forRoom: ForRoom | null = null,
  ) {
    const saved = this.kept.read();
    this.items = saved?.items ?? (changing ? itemsOf(changing) : []);
    this.choices = saved?.choices ?? (changing ? choicesOf(changing) : {});
    makeAutoObservable<Draft, 'kept'>(this, { changing: observableRef, forRoom: false, name: false, kept: false });
  }

  get name(): string {
    const { kind, changing, forRoom } = this;
    if (changing) return `order-change ${changing.id} ${changing.version}`;
    return forRoom ? `desk-basket ${forRoom.number_booking} ${kind}` : `basket ${kind}`;
  }

  private get kept(): Kept<Pick<Draft, 'items' | 'choices'>> {
    return new Kept(this.name);
  }

  /**
   * Moves a change on to the order as it is now: what was changed elsewhere is taken, unless it was changed here too,
   * and two comments are both kept. Returns whether there was any such change, rather than only a new status.
   */
  catchUp(order: Order): boolean {
    const seen = this.changing ?? order;
    const [before, now] = [choicesOf(seen), choicesOf(order)];
    const news = (Object.keys(now) as (keyof OrderChoices)[]).filter((key) => now[key] !== before[key]);
    const taken = news.filter((key) => this.choices[key] === before[key]).map((key) => [key, now[key]] as const);
    const hasNewItems = !isSame(itemsOf(seen), itemsOf(order));
    if (hasNewItems && isSame(this.items, itemsOf(seen))) this.items = itemsOf(order);
    const comments = new Set([news.includes('comment') && now.comment, this.choices.comment].filter(Boolean));
    this.kept.forget();
    this.changing = order;
    this.choose({ comment: [...comments].join('\n') || undefined, ...Object.fromEntries(taken) });
    return hasNewItems || news.length > 0;
  }

  /** Starts afresh, once it has been sent or left. */
  clear(): void {
    this.items = [];
    this.choices = {};
    this.kept.forget();
  }

  private save(): void {
    this.kept.write({ items: this.items, choices: this.choices });
  }

  quantityOf(id: string): number {
    return this.items.find((item) => item.id === id)?.quantity ?? 0;
  }

  setQuantity(id: string, quantity: number): void {
    const items = this.quantityOf(id) === 0 ? [...this.items, { id, quantity }] : this.items;
    this.items = items.map((item) => (item.id === id ? { id, quantity } : item)).filter((item) => item.quantity > 0);
    this.save();
  }

  /** A treatment or a service is ordered alone. What suited only the one before is forgotten. */
  pick(id: string): void {
    const { items, choices } = this.withPicked(id);
    this.items = items;
    this.choose(choices);
  }

  /** A copy as `pick` would leave it. Nothing is saved. */
  withPicked(id: string): Draft {
    if (this.quantityOf(id) > 0) return this;
    const copy = new Draft(this.kind, this.changing, this.forRoom);
    copy.items = [{ id, quantity: 1 }];
    copy.choices = {
      ...this.choices,
      place: undefined,
      persons: undefined,
      ...(!this.changing && { time: undefined }),
    };
    return copy;
  }

  replace(id: string, substitute: string): void {
    if (this.kind !== 'food') return this.pick(substitute);
    this.setQuantity(substitute, Math.min(MAX_PORTIONS, this.quantityOf(substitute) + this.quantityOf(id)));
    this.setQuantity(id, 0);
  }

  choose(choices: OrderChoices): void {
    this.choices = { ...this.choices, ...choices };
    this.save();
  }
}

/** What is being put together in each shop. A change of an order has a draft of its own, which ends with its screen. */
export const baskets: Record<OrderKind, Draft> = {
  spa: new Draft('spa'),
  food: new Draft('food'),
  service: new Draft('service'),
};

whenGuestLeaves(() => Object.values(baskets).forEach((basket) => basket.clear()));
