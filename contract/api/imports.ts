import { type Static, Type } from 'typebox';
import { COLUMN_IDS, IMPORT_OUTCOMES, SKIP } from '../imports';
import { DATE_ORDERS } from '../read-day';
import { type Calls, Day, Kopecks, Nullable, OneOf, Slug } from '../schema';
import { BOOKING_STATUSES } from './bookings';

const FileText = Type.String({ maxLength: 250 });
const ColumnMeaning = OneOf([...COLUMN_IDS, SKIP]);
const StatusMeaning = OneOf([...BOOKING_STATUSES, SKIP]);
const MANY = { maxItems: 1000 };

/**
 * What staff have chosen where a file's headings or values are unclear. Each `text` is a heading or a cell, as the
 * preview gives it.
 */
const ImportChoices = Type.Object({
  sheet: Type.Optional(FileText),
  columns: Type.Optional(Type.Array(Type.Object({ text: FileText, meaning: ColumnMeaning }), MANY)),
  statuses: Type.Optional(Type.Array(Type.Object({ text: FileText, meaning: StatusMeaning }), MANY)),
  categories: Type.Optional(Type.Array(Type.Object({ text: FileText, meaning: Slug }), MANY)),
  date_order: Type.Optional(OneOf(DATE_ORDERS)),
  source: Type.Optional(Type.String({ maxLength: 80, description: 'For rows that name none' })),
  is_prepaid: Type.Optional(Type.Boolean({ description: 'For a file that does not say what is paid' })),
  skips_bad_contacts: Type.Optional(Type.Boolean()),
});
export type ImportChoices = Static<typeof ImportChoices>;

const ImportRequest = Type.Object({
  file: Type.String({ description: 'A CSV or .xlsx file, in base64' }),
  choices: Type.Optional(ImportChoices),
  update: Type.Optional(Type.Boolean({ description: 'Change and cancel what an earlier file brought' })),
  cancel_missing: Type.Optional(
    Type.Boolean({ description: 'With `update`, also cancel what the file no longer has' }),
  ),
  allow_overbooking: Type.Optional(Type.Boolean()),
});
export type ImportRequest = Static<typeof ImportRequest>;

const ImportedBooking = Type.Object({
  outcome: OneOf(IMPORT_OUTCOMES),
  row: Nullable(Type.Integer()),
  number: Type.String({ description: "The file's" }),
  number_booking: Nullable(Type.String()),
  guest: Type.String(),
  status: OneOf(BOOKING_STATUSES),
  start: Day,
  finish: Day,
  rooms: Type.String(),
  total: Kopecks,
  changes: Type.Array(Type.Object({ what: Type.String(), from: Type.String(), to: Type.String() })),
  remark: Nullable(Type.String()),
});
export type ImportedBooking = Static<typeof ImportedBooking>;

const ImportPlan = Type.Object({
  fingerprint: Type.String(),
  counts: Type.Array(Type.Object({ outcome: OneOf(IMPORT_OUTCOMES), bookings: Type.Integer() })),
  total: Kopecks,
  paid: Kopecks,
  /** The part of `total` that is for cancelled, expired and no-show rooms. */
  lapsed: Kopecks,
  bookings: Type.Array(ImportedBooking, { description: 'Up to 200 for each outcome' }),
  overbooking: Type.Array(Type.String()),
});
export type ImportPlan = Static<typeof ImportPlan>;

const Finding = Type.Object({ rows: Type.String(), text: Type.String() });
export type Finding = Static<typeof Finding>;

/** A `meaning` or an `order` that is null could not be guessed, and staff must choose it. */
const ImportPreview = Type.Object({
  system: Nullable(Type.String()),
  row_count: Type.Integer(),
  is_remembered: Type.Boolean(),
  sheets: Type.Array(Type.String()),
  sheet: Nullable(Type.String()),
  columns: Type.Array(
    Type.Object({
      text: Type.String(),
      samples: Type.Array(Type.String()),
      meaning: Nullable(ColumnMeaning),
      doubt: Nullable(Type.String()),
    }),
  ),
  statuses: Type.Array(Type.Object({ text: Type.String(), rows: Type.Integer(), meaning: Nullable(StatusMeaning) })),
  categories: Type.Array(Type.Object({ text: Type.String(), rows: Type.Integer(), meaning: Nullable(Type.String()) })),
  hotel_categories: Type.Array(Type.Object({ id: Type.String(), name: Type.String() })),
  dates: Nullable(Type.Object({ sample: Type.String(), dmy: Day, mdy: Day, order: Nullable(OneOf(DATE_ORDERS)) })),
  source: Type.String(),
  is_prepaid: Nullable(Type.Boolean({ description: 'Null if the file says what is paid' })),
  skips_bad_contacts: Nullable(Type.Boolean({ description: 'Null if there are none' })),
  questions: Type.Integer(),
  problems: Type.Array(Finding),
  more_problems: Type.Integer(),
  notes: Type.Array(Finding),
  plan: Nullable(ImportPlan),
});
export type ImportPreview = Static<typeof ImportPreview>;

export const importCalls = {
  'POST /desk/import/preview': {
    summary: 'How a file of bookings is understood, and what importing it would do. Nothing is stored',
    input: ImportRequest,
    output: ImportPreview,
  },
  'POST /desk/import': {
    summary: 'Import a file, all or nothing. 409 `import_changed` if it would no longer do what the preview showed',
    input: Type.Object({ ...ImportRequest.properties, fingerprint: Type.String({ maxLength: 100 }) }),
    output: Type.Object({ added: Type.Integer(), changed: Type.Integer(), cancelled: Type.Integer() }),
  },
} satisfies Calls;
