import Type, { type Static, type TString } from 'typebox';
import { Day, Formatted, OneOf, PersonName } from './schema';
import { SIGNATURE_BOX } from './travellers';

export const DOCUMENT_KINDS = [
  'internal_passport',
  'travel_passport',
  'driving_licence',
  'birth_certificate',
  'foreign_passport',
] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];

export const PERMITS = ['none', 'visa', 'residence'] as const;
export const PURPOSES = ['tourism', 'business', 'private', 'work', 'study', 'transit', 'other'] as const;

const Words = (maxLength: number): TString => Formatted('not-blank', maxLength);

/** Someone who is registered in a room. Which of the optional fields a person needs is in `contract/travellers.ts`. */
export const Traveller = Type.Object({
  surname: PersonName,
  name: PersonName,
  patronymic: Type.Optional(PersonName),
  sex: Type.Optional(OneOf(['female', 'male'])),
  birthday: Day,
  birthplace: Type.Optional(Words(200)),
  citizenship: Type.String({ pattern: '^[A-Z]{2}$', description: 'ISO 3166 alpha-2' }),
  address: Type.Optional(Words(300)),
  with_parent: Type.Optional(Type.Boolean({ description: 'A minor stays with a parent or guardian' })),

  document: OneOf(DOCUMENT_KINDS),
  document_number: Words(30),
  issued_on: Type.Optional(Day),
  issued_by: Type.Optional(Words(200)),
  department: Type.Optional(Words(10)),
  expires_on: Type.Optional(Day),

  permit: Type.Optional(OneOf(PERMITS)),
  permit_number: Type.Optional(Words(30)),
  permit_until: Type.Optional(Day),
  migration_card: Type.Optional(Words(30)),
  entered_on: Type.Optional(Day),
  purpose: Type.Optional(OneOf(PURPOSES)),
  profession: Type.Optional(Words(100)),
  previous_address: Type.Optional(Words(300)),
});
export type Traveller = Static<typeof Traveller>;

export const TRIP_FIELDS = [
  'permit',
  'permit_number',
  'permit_until',
  'migration_card',
  'entered_on',
  'purpose',
  'profession',
  'previous_address',
] as const;

/** What a foreigner tells afresh on each trip. */
export const Trip = Type.Pick(Traveller, [...TRIP_FIELDS]);
export type Trip = Pick<Traveller, (typeof TRIP_FIELDS)[number]>;

/** What only staff can settle. */
export const TROUBLES = ['expired_document', 'child_alone', 'unsigned'] as const;
export type Trouble = (typeof TROUBLES)[number];

/** Why a guest needs someone from reception. */
export const REQUEST_REASONS = ['document', 'scan', 'payment', 'no_door', 'lock'] as const;
export type RequestReason = (typeof REQUEST_REASONS)[number];

/** Strokes, each as x, y, x, y… within `SIGNATURE_BOX`. With none, the guest signs on paper. */
export const Signature = Type.Array(
  Type.Array(Type.Integer({ minimum: 0, maximum: SIGNATURE_BOX.width }), { minItems: 2, maxItems: 4000 }),
  { maxItems: 100 },
);
export type Signature = number[][];
