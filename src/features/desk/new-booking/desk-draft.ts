import type { CallingGuest } from '@contract/api/kiosks';
import type { DraftSnapshot } from '@/entities/stay-pickers/draft';
import { randomKey } from '@/lib/idempotency';
import { Kept } from '@/lib/kept';

// The address of a desk's draft names it. So a reload finds it, and "New booking", which names none, starts afresh.

/** What a kiosk's call handed over. */
export interface Handover {
  member: CallingGuest | null;
}

export const keptDraft = (name: string): Kept<DraftSnapshot> => new Kept(`desk-draft ${name}`);
export const keptHandover = (name: string): Kept<Handover> => new Kept(`desk-handover ${name}`);

/** Takes a kiosk's draft, and gives the address at which to finish it. */
export function takeOver(draft: DraftSnapshot, member: CallingGuest | null): string {
  const name = randomKey();
  keptDraft(name).write(draft);
  keptHandover(name).write({ member });
  return `/desk/new?draft=${name}&step=details`;
}
