import type { Performance } from '@contract/api/desk-reports';
import type { Kopecks } from '@contract/money';
import type { SoldNight } from './sold-nights';

const ratio = (amount: number, count: number): number => (count === 0 ? 0 : Math.round(amount / count));

/** The running totals of some rooms and nights. */
export class Tally {
  available = 0;
  occupied = 0;
  unused = 0;
  lodging: Kopecks = 0;
  meals: Kopecks = 0;

  add({ room, lodging, meals }: SoldNight): void {
    if (room !== 'none') this[room] += 1;
    this.lodging += lodging;
    this.meals += meals;
  }

  get performance(): Performance {
    return {
      room_nights: this.occupied,
      available_nights: this.available,
      lodging_revenue: this.lodging,
      occupancy: ratio(this.occupied * 10_000, this.available) / 100,
      adr: ratio(this.lodging, this.occupied),
      revpar: ratio(this.lodging, this.available),
    };
  }
}

/** A tally for each night, month, category or source, in the order in which they are first met. */
export class Tallies extends Map<string, Tally> {
  of(key: string): Tally {
    const tally = this.get(key) ?? new Tally();
    this.set(key, tally);
    return tally;
  }
}
