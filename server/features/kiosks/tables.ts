import type { Generated } from 'kysely';
import type { CallStatus, GuestStep } from '@contract/api/kiosks';
import type { Instant } from '@contract/dates';
import type { Language } from '@contract/language';
import type { Json } from '../../platform/db/tables';

export type Draft = Record<string, unknown>;

declare module '../../platform/db/tables' {
  interface Tables {
    enrolment_codes: { code_hash: string; name: string; expires_at: Instant };
    kiosk_states: { device_id: number; version: string; in_use: Flag; wants_reset: Flag; last_seen_at: Instant };
    reception_calls: {
      id: Generated<number>;
      device_id: number | null;
      visitor_id: number | null;
      session_id: number | null;
      /** Whoever was signed in. It outlasts the wipe, since the guest may be walking to the desk. */
      user_id: number | null;
      /** What the desk has made of the draft. */
      booking_id: number | null;
      step: GuestStep;
      language: Language;
      draft: Json<Draft> | null;
      /** The name of the draft that the desk has opened. It outlasts the call, as the desk's copy does. */
      handed_draft: string | null;
      status: CallStatus;
      answered_by: number | null;
      created_at: Instant;
      expires_at: Instant;
    };
  }
}
