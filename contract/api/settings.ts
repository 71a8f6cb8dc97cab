import Type, { type Static } from 'typebox';
import type { HotelDocument } from '../hotel-document';
import type { Edit } from '../hotel-edits';
import { LEGAL_DOCUMENTS } from '../legal';
import { type Calls, Instant, Nullable, OneOf } from '../schema';

const Revision = Type.Integer({ minimum: 0, maximum: 2 ** 31 - 1, description: '0 until the hotel has been set up' });

const Document = Type.Unsafe<HotelDocument>({
  type: 'object',
  additionalProperties: true,
  description: "The hotel file's keys and units. A feed's address reads `secret`, and is kept if it is sent back so",
});

export const Settings = Type.Object({
  revision: Revision,
  hotel: Document,
  lost_listings: Type.Optional(
    Type.Array(Type.String(), { description: 'After a restore: the listings whose address must be entered again' }),
  ),
});
export type Settings = Static<typeof Settings>;

/** In `details.problems` of a refused save: all that is wrong, in the request's language. */
export interface SettingProblem {
  /** As `categories[0].price`. */
  field: string;
  message: string;
}

export const REVISION_SOURCES = ['file', 'desk', 'restore', 'copy'] as const;

const PastRevision = Type.Object({
  revision: Revision,
  at: Instant,
  /** Null for the hotel file and the command line. */
  who: Nullable(Type.String()),
  source: OneOf(REVISION_SOURCES),
  restored_from: Nullable(Revision),
  /** Against the revision before it. Empty for the first. */
  edits: Type.Array(Type.Unsafe<Edit>({ type: 'object', additionalProperties: true })),
  /** Pictures and legal texts whose contents changed under the same path. */
  changed_files: Type.Array(Type.String()),
});
export type PastRevision = Static<typeof PastRevision>;

const FilePath = Type.String({ minLength: 1, maxLength: 1000 });

export const settingsCalls = {
  'GET /desk/settings': { summary: "The hotel's settings, with every default filled in", output: Settings },
  'POST /desk/settings': {
    summary: 'Replace the settings. 400 names the field; 409 `stale_revision` if someone has saved since `revision`',
    input: Settings,
    output: Settings,
  },
  'GET /desk/settings/history': {
    summary: 'Who changed what, newest first, 20 revisions at a time',
    input: Type.Object({ before: Type.Optional(Revision) }),
    output: Type.Object({ revisions: Type.Array(PastRevision), has_more: Type.Boolean() }),
  },
  'POST /desk/settings/restore': {
    summary: 'Save the settings of the revision `to` as a new one. `revision` is the present one',
    input: Type.Object({ revision: Revision, to: Revision }),
    output: Settings,
  },
  'GET /desk/settings/text': {
    summary: 'The Markdown of a legal text: the file at `path`, or else the template',
    input: Type.Object({
      path: Type.Optional(FilePath),
      document: OneOf(LEGAL_DOCUMENTS),
      language: OneOf(['ru', 'en']),
    }),
    output: Type.Object({ markdown: Type.String() }),
  },
  'POST /desk/settings/text': {
    summary: 'Keep a legal text. It applies once a save names its path',
    input: Type.Object({ markdown: Type.String({ format: 'not-blank', maxLength: 250_000 }) }),
    output: Type.Object({ path: FilePath }),
  },
} satisfies Calls;
