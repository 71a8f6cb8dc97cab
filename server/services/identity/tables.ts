import type { Generated, Selectable } from 'kysely';
import type { Day, Instant } from '@contract/dates';
import type { Language } from '@contract/language';
import type { Role } from '@contract/protocol';
import type { Json } from '../../platform/db/tables';

/** A guest has a phone; a member of staff has a login and a password. */
export interface UserTable {
  id: Generated<number>;
  roles: Json<Role[]>;
  phone: string | null;
  login: string | null;
  password_hash: string | null;
  name: Generated<string>;
  surname: Generated<string>;
  fathername: Generated<string>;
  email: Generated<string>;
  birthday: Day | null;
  language: Generated<Language>;

  disabled_at: Instant | null;
  created_at: Instant;
}
export type User = Selectable<UserTable>;

declare module '../../platform/db/tables' {
  interface Tables {
    users: UserTable;
    sessions: {
      id: Generated<number>;
      token_hash: string;
      user_id: number;
      role: Role;
      idle_limit_ms: number;
      expires_at: Instant;
    };
    password_failures: { key: string; login_hash: string; failures: number; tried_at: Instant };
    visitors: { id: Generated<number>; token_hash: string; expires_at: Instant };
    handoffs: {
      token_hash: string;
      kind: string;
      target_id: number;
      visitor_id: number | null;
      session_id: number | null;
      expires_at: Instant;
    };
    devices: {
      id: Generated<number>;
      name: string;
      token_hash: string;
      revoked_at: Instant | null;
      created_at: Instant;
    };
  }
}
