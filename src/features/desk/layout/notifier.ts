import type { Waiting, WaitingKind, WaitingLists } from './waiting';

const KINDS: readonly WaitingKind[] = ['orders', 'chats', 'requests', 'calls'];

export interface Outlet {
  ring(): void;
  /** Replaces the notification that has the same tag. */
  show(tag: string, item: Waiting, isUrgent: boolean): void;
  hide(tag: string): void;
}

/** Tells of each thing once, as it arrives, and takes its notification down when anyone has dealt with it. */
export class Notifier {
  private readonly known: WaitingLists = {};

  constructor(private readonly outlet: Outlet) {}

  update(lists: WaitingLists): void {
    let hasNews = false;
    for (const kind of KINDS) {
      const items = lists[kind];
      if (!items) continue;
      // Items that were there when the desk opened cause no notification, except calls from kiosks.
      const before = this.known[kind] ?? (kind === 'calls' ? [] : items);
      const marks = new Map(before.map(({ id, mark }) => [id, mark]));
      for (const item of items) {
        if (item.mark > (marks.get(item.id) ?? -1)) {
          this.show(kind, item);
          hasNews = true;
        }
        marks.delete(item.id);
      }
      for (const id of marks.keys()) this.outlet.hide(`${kind}-${id}`);
      this.known[kind] = items;
    }
    if (hasNews) this.outlet.ring();
  }

  repeatCalls(): void {
    const { calls = [] } = this.known;
    for (const call of calls) this.show('calls', call);
    if (calls.length > 0) this.outlet.ring();
  }

  private show(kind: WaitingKind, item: Waiting): void {
    this.outlet.show(`${kind}-${item.id}`, item, kind === 'calls');
  }
}
