import Type, { type Static } from 'typebox';
import { PASSWORD_LENGTHS, STAFF_ROLES } from '../logins';
import { PROVIDER_IDS } from '../providers';
import { type Calls, Formatted, Instant, Nullable, OneOf } from '../schema';

const Provider = OneOf(PROVIDER_IDS);

const ProviderState = Type.Object({
  id: Provider,
  /** `lost`: a restore or a new address has cleared its secret. `demo`: the sandbox stands in for it. */
  state: OneOf(['on', 'off', 'lost', 'demo']),
  keys: Type.Array(
    Type.Object({
      name: Type.String(),
      /** Null for a secret, and for what the environment sets. */
      value: Nullable(Type.String()),
      is_set: Type.Boolean(),
      /** The server's environment decides it. */
      is_fixed: Type.Boolean(),
    }),
  ),
  /** What the hotel's settings still lack for it. */
  needs: Type.Array(Type.String()),
});
export type ProviderState = Static<typeof ProviderState>;

const Providers = Type.Object({
  providers: Type.Array(ProviderState),
  /** The channels whose calendars' addresses must be entered again. */
  lost_feeds: Type.Array(Type.String()),
});

const KeyValues = Type.Record(Type.String(), Type.String({ maxLength: 2000 }), {
  description: "By the names of their variables. One that is left out stays, and '' clears one",
});

const Login = Type.String({ minLength: 1, maxLength: 64 });
const Password = Type.String({ minLength: PASSWORD_LENGTHS.min, maxLength: PASSWORD_LENGTHS.max });
const Details = Type.Object({ login: Login, name: Formatted('not-blank', 80), role: OneOf(STAFF_ROLES) });
const NewStaff = Type.Object({ ...Details.properties, password: Password });
const NewPassword = Type.Object({ login: Login, password: Password });

const StaffMember = Type.Object({
  login: Type.String(),
  name: Type.String(),
  role: OneOf(STAFF_ROLES),
  is_disabled: Type.Boolean(),
  is_me: Type.Boolean(),
});
export type StaffMember = Static<typeof StaffMember>;

const Staff = Type.Array(StaffMember);

export const adminCalls = {
  'GET /desk/providers': { summary: 'Which providers are connected. It never gives a secret', output: Providers },
  'POST /desk/providers': {
    summary: "Store a provider's keys. A new address clears the secrets that are not sent with it",
    input: Type.Object({ provider: Provider, values: KeyValues }),
    output: Providers,
  },
  'POST /desk/providers/try': {
    summary: 'Ask the provider whether its keys work, with `values` in place of the stored ones. It stores nothing',
    input: Type.Object({ provider: Provider, values: Type.Optional(KeyValues) }),
    output: Type.Object({
      outcome: OneOf(['works', 'refused', 'away', 'untried']),
      notes: Type.Array(Type.String()),
    }),
  },
  'POST /desk/providers/remove': {
    summary: 'Forget all that was entered for a provider',
    input: Type.Object({ provider: Provider }),
    output: Providers,
  },
  'GET /desk/staff': { summary: 'The staff, by login', output: Staff },
  'POST /desk/staff/add': { summary: 'Add a member of staff. 409 `login_taken`', input: NewStaff, output: Staff },
  'POST /desk/staff/change': {
    summary: 'Change a name or a role. A new role signs the account out. 409 `last_admin`',
    input: Details,
    output: Staff,
  },
  'POST /desk/staff/password': {
    summary: 'Set a new password, and sign the account out everywhere else',
    input: NewPassword,
    output: Staff,
  },
  'POST /desk/staff/access': {
    summary: 'Disable an account and sign it out, or enable it. 409 `last_admin`',
    input: Type.Object({ login: Login, is_disabled: Type.Boolean() }),
    output: Staff,
  },
  'GET /desk/backup/last': {
    summary: 'When a backup was last downloaded. `POST /api/desk/backup` gives a new one',
    output: Type.Object({ at: Nullable(Instant), who: Nullable(Type.String()) }),
  },
} satisfies Calls;

export const adminForms = {
  newStaff: NewStaff,
  staffDetails: Details,
  staffPassword: NewPassword,
  providerKeys: KeyValues,
};
