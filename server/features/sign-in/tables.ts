import type { Generated } from 'kysely';
import type { Instant } from '@contract/dates';
import type { SocialNetwork } from '@contract/sign-in';

declare module '../../platform/db/tables' {
  interface Tables {
    /** Kept for a day, since the limits on calls count these rows. */
    sign_in_codes: {
      id: Generated<number>;
      phone_hash: string;
      /** A `lost_call` had no answer from the provider, so it may have been made and billed. */
      source: 'call' | 'lost_call' | 'refused_call' | 'reception';
      /** Who asked for it. `at_kiosk` is for an enrolled one. */
      origin_hash: string;
      visitor_id: number | null;
      at_kiosk: Flag;
      /** Null until the provider answers, and again once a newer code has replaced this one. */
      code_hash: string | null;
      /** For whoever asked for a call; for reception's code, for everyone together but the kiosks. */
      guesses_left: number;
      used_at: Instant | null;
      created_at: Instant;
    };

    social_attempts: {
      state_hash: string;
      network: SocialNetwork;
      verifier: string;
      visitor_id: number;
      redirect: string | null;
      expires_at: Instant;
    };
    /** An identity that waits for its owner to confirm a phone. */
    social_links: {
      token_hash: string;
      network: SocialNetwork;
      subject: string;
      visitor_id: number;
      expires_at: Instant;
    };
    social_identities: { network: SocialNetwork; subject: string; user_id: number };
  }
}
