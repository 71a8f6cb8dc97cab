import type { WebContents } from 'electron';
import { SECOND_MS } from '@contract/dates';
import type { IdlePace } from '@contract/idle';

/** A payment is not over until the guest has read how it ended. This also bridges the gaps between its screens. */
export const AFTER_PAYMENT_MS = 30 * SECOND_MS;

/** Knows whether a guest is paying: the page says so, or a provider's page is open. */
export class PaymentWatch {
  private readonly signs = new Set<unknown>();
  private lingering: ReturnType<typeof setTimeout> | undefined;

  get isPaying(): boolean {
    return this.signs.size > 0 || this.lingering !== undefined;
  }

  notePace(pace: IdlePace): void {
    if (pace === 'paying') this.signs.add('pace');
    else this.drop('pace');
  }

  noteProviderPage(page: WebContents): void {
    this.signs.add(page);
    page.once('destroyed', () => this.drop(page));
  }

  reset(): void {
    this.signs.clear();
    this.stopLingering();
  }

  private drop(sign: unknown): void {
    if (!this.signs.delete(sign)) return;
    this.stopLingering();
    this.lingering = setTimeout(() => this.stopLingering(), AFTER_PAYMENT_MS);
  }

  private stopLingering(): void {
    clearTimeout(this.lingering);
    this.lingering = undefined;
  }
}
