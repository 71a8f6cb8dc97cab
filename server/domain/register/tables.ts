import type { Generated } from 'kysely';
import type { RequestReason, Signature, Traveller } from '@contract/traveller-schema';
import type { Instant } from '@contract/dates';
import type { Language } from '@contract/language';
import type { Flag, Json } from '../../platform/db/tables';

export interface RegistrationTable {
  id: Generated<number>;
  stay_id: number;
  /**
   * The visitor who filled it in without a proof. Such a draft is that visit's alone, so a stranger's cannot stand in
   * the guest's way. A stay has one registration with null here.
   */
  draft_of: number | null;
  /** Grows with every edit, so that staff confirm what they saw. */
  revision: Generated<number>;
  signature: Json<Signature> | null;
  signed_at: Instant | null;
  /** The versions of the house rules and of the consent that were agreed to. */
  signed_texts: string | null;
  confirmed_at: Instant | null;
  confirmed_by: number | null;
  created_at: Instant;
}

export interface RequestTable {
  id: Generated<number>;
  stay_id: number;
  reason: RequestReason;
  visitor_id: number | null;
  /** The phone that a QR code has let send photos for it. */
  phone_visitor_id: number | null;
  device_id: number | null;
  /** Without one, confirming the document is what gives this visit the door. */
  has_proof: Flag;
  /** Null for a photo that was sent ahead: nobody is standing in the lobby. */
  waiting_since: Instant | null;
  status: 'open' | 'done' | 'declined';
  created_at: Instant;
}

declare module '../../platform/db/tables' {
  interface Tables {
    registrations: RegistrationTable;
    registered_people: { id: Generated<number>; registration_id: number; place: number; details: Json<Traveller> };
    /** Where a room's guests want its news, and whether they are in the lobby, waiting to be checked in. */
    arrivals: {
      stay_id: number;
      phone: string | null;
      email: string | null;
      language: Language | null;
      arrived_at: Instant | null;
      /** They have been told that no room is ready. */
      is_waiting: Generated<Flag>;
    };
    stay_requests: RequestTable;
    document_photos: { id: Generated<number>; request_id: number; jpeg: Uint8Array; created_at: Instant };
  }
}
