import type { ImportChoices } from '@contract/api/imports';
import type { Json } from '../../platform/db/tables';

/** What a booking was when a file last wrote it. Whatever differs now was done here, and no newer file may undo it. */
export interface Baseline {
  /** The kind of file: a known system, or a hash of the headings. */
  layout: string;
  /** A hash of all that the file said, by which a newer one is seen to bring nothing new. */
  written: string;
  /** A hash of the rooms' statuses, dates, categories, guests and prices. */
  rooms: string;
  doors: Json<string[]>;
  /** A hash of the guest's name, contacts and wishes. */
  contact: string;
}

declare module '../../platform/db/tables' {
  interface Tables {
    imported_bookings: Baseline & { booking_id: number };
    /** What was chosen for one kind of file. */
    import_choices: { layout: string; choices: Json<ImportChoices> };
  }
}
