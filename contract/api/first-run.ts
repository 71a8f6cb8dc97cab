import Type, { type Static } from 'typebox';
import { CHORES } from '../first-run';
import { MAX_ADULTS_PER_ROOM, MAX_CHILDREN_PER_ROOM } from '../limits';
import { PASSWORD_LENGTHS } from '../logins';
import { type Calls, Email, Formatted, OneOf, Phone, TimeOfDay, Token } from '../schema';

const firstAdmin = {
  name: Formatted('not-blank', 80),
  login: Formatted('not-blank', 64),
  password: Type.String({ minLength: PASSWORD_LENGTHS.min, maxLength: PASSWORD_LENGTHS.max }),
};

const Checklist = Type.Array(
  Type.Object({
    chore: OneOf(CHORES),
    state: OneOf(['left', 'done', 'ticked', 'demo'], {
      description:
        '`done` follows from the settings, `ticked` is an admin’s word, and `demo` is the sandbox’s stand-in',
    }),
  }),
);
export type Checklist = Static<typeof Checklist>;

export const firstRunCalls = {
  'POST /setup/link': {
    summary: 'Whether the link that `foyer serve` printed still works. It is not spent',
    input: Type.Object({ token: Type.Optional(Token) }),
    output: Type.Object({ works: Type.Boolean(), has_admin: Type.Boolean() }),
  },
  'POST /setup/admin': {
    summary: "Spend the link on an admin's account, or on a new password for it. 410 `link_spent` if it does not work",
    input: Type.Object({ token: Token, ...firstAdmin }),
    output: Type.Object({ token: Token }),
  },
  'GET /desk/checklist': { summary: 'What is left to set up', output: Checklist },
  'POST /desk/checklist': {
    summary: 'Tick something off as checked or not needed, or take the tick back',
    input: Type.Object({ chore: OneOf(CHORES), ticked: Type.Boolean() }),
    output: Checklist,
  },
} satisfies Calls;

export const firstRunForms = {
  firstAdmin: Type.Object({ ...firstAdmin, repeated: Type.String() }),
  firstHotel: Type.Object({
    name: Formatted('not-blank', 120),
    timezone: Type.String(),
    address: Type.Optional(Type.String({ maxLength: 300 })),
    phone: Type.Optional(Phone),
    email: Type.Optional(Email),
    checkIn: TimeOfDay,
    checkOut: TimeOfDay,
    cover: Type.Optional(Type.String()),
  }),
  firstRooms: Type.Object({
    categories: Type.Array(
      Type.Object({
        name: Formatted('not-blank', 120),
        rooms: Type.Array(Type.String(), { minItems: 1 }),
        price: Type.Integer({ minimum: 100, maximum: 1e10, description: 'Kopecks' }),
        adults: Type.Integer({ minimum: 1, maximum: MAX_ADULTS_PER_ROOM }),
        children: Type.Integer({ minimum: 0, maximum: MAX_CHILDREN_PER_ROOM }),
        extraBeds: Type.Integer({ minimum: 0, maximum: MAX_ADULTS_PER_ROOM }),
        area: Type.Optional(Type.Number({ minimum: 1, maximum: 10_000 })),
        description: Type.Optional(Type.String({ maxLength: 2000 })),
        photos: Type.Array(Type.String()),
      }),
      { minItems: 1 },
    ),
  }),
  firstCosts: Type.Object({
    on: Type.Record(Type.String(), Type.Boolean()),
    figures: Type.Record(Type.String(), Type.Union([Type.Number(), Type.String()])),
  }),
};
