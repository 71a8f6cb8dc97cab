import type { Generated } from 'kysely';
import type { CommandStatus, LogLine, ServiceNotice } from '@contract/api/kiosk-care';
import type { CallStatus, GuestStep } from '@contract/api/kiosks';
import type { Instant } from '@contract/dates';
import type { CommandKind, CommandProblem } from '@contract/kiosk-care';
import type { Language } from '@contract/language';
import type { Json } from '../../platform/db/tables';

export type Draft = Record<string, unknown>;

declare module '../../platform/db/tables' {
  interface Tables {
    enrolment_codes: { code_hash: string; name: string; expires_at: Instant; replaces_id: number | null };
    kiosk_states: {
      device_id: number;
      version: string;
      in_use: Flag;
      is_paying: Generated<Flag>;
      wants_reset: Flag;
      last_seen_at: Instant;
      /** Null if its app takes no commands. */
      public_key: string | null;
      /** Set while it is out of service, from the moment that the kiosk confirms it. */
      notice: Json<ServiceNotice> | null;
    };
    kiosk_commands: {
      id: Generated<number>;
      device_id: number;
      kind: CommandKind;
      status: CommandStatus;
      is_insisted: Flag;
      notice: Json<ServiceNotice> | null;
      /** Only the kiosk can open it, and it is deleted when the command ends. */
      sealed_pin: string | null;
      problem: CommandProblem | null;
      given_by: number | null;
      created_at: Instant;
      sent_at: Instant | null;
    };
    kiosk_logs: { device_id: number; lines: Json<LogLine[]>; received_at: Instant };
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
