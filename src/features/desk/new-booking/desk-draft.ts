import type { CallingGuest, KioskDraft } from '@contract/api/kiosks';
import type { DraftSnapshot } from '@/entities/stay-pickers/draft';
import { randomKey } from '@/lib/idempotency';
import { Kept } from '@/lib/kept';

// The draft's id is in the address. So a reload finds the draft, and "New booking", which has no id, starts afresh.

/** What a kiosk's call handed over. */
export interface Handover {
  member: CallingGuest | null;
  /** The kiosk's draft as staff last saw it. */
  seen?: KioskDraft;
}

export const keptDraft = (name: string): Kept<DraftSnapshot> => new Kept(`desk-draft ${name}`);
export const keptHandover = (name: string): Kept<Handover> => new Kept(`desk-handover ${name}`);

/** Gives the address at which to finish a draft. */
export function startFrom(draft: DraftSnapshot, handover?: Handover): string {
  const name = randomKey();
  keptDraft(name).write(draft);
  if (handover) keptHandover(name).write(handover);
  return `/desk/new?draft=${name}&step=details`;
}

/** Takes a kiosk's draft, and gives the address at which to finish it. */
export function takeOver(draft: DraftSnapshot, member: CallingGuest | null): string {
  return startFrom(draft, { member, seen: { draft, guest: member } });
}
