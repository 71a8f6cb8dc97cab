import type { Day } from '@contract/dates';
import type { HotelDocument, Setting, SettingGroup } from '@contract/hotel-document';
import type { Language, Text } from '@contract/language';
import type { LegalDocument } from '@contract/legal';
import type { Kind } from '@/components/form/input-kinds';

// How the hotel file's keys are laid out as forms. One description draws a form, checks it, finds the field of a
// refusal and puts an edit into words.

/** What is needed to describe a value in words. `hotel` supplies the names of the items that a value refers to. */
export interface Wording {
  language: Language;
  hotel: HotelDocument;
}

export interface Option {
  value: string | number;
  label: string;
}

export type Options = (wording: Wording) => Option[];

/** A warning under a field, which does not stand in the way of a save. `group` is the item that holds the field. */
export type Caution = (facts: {
  value: Setting;
  group: SettingGroup;
  hotel: HotelDocument;
  today: Day;
  takesPayments: boolean;
}) => Text | undefined;

interface Common {
  /** Dotted, from the hotel or from the item of a list. */
  key: string;
  label: Text;
  hint?: Text;
  caution?: Caution;
  /** What a new item starts with. */
  initial?: Setting;
  /** The key may be left out. A text says what that means. */
  optional?: true | Text;
  /** The field is hidden while it makes no difference. */
  when?: (group: SettingGroup) => boolean;
  /** Its neighbours that lose their meaning, and so their values, when it changes. */
  drops?: string[];
  /** The value is left out when its item is copied. */
  unique?: true;
  /** Takes a whole line of the form. */
  wide?: true;
  /** How its `{value}` reads in a list's row. */
  brief?: Text;
}

export type PreviewName =
  | 'welcome'
  | 'prices'
  | 'room'
  | 'dish'
  | 'treatment'
  | 'service'
  | 'ride'
  | 'offer'
  | 'article'
  | 'contacts'
  | 'meal'
  | 'extra'
  | 'promo'
  | 'loyalty'
  | 'chat'
  | 'robotStep';

interface ListDetails {
  add: Text;
  blocks: Block[];
  /** The prefix of new items' ids. Offers have numeric ids. */
  ids?: string;
  /** The keys whose values name an item, and those that are shown under the name. */
  named: string[];
  facts?: string[];
  untitled?: Text;
  /** Its items are small enough to be edited in their rows. */
  inline?: true;
  /** It may not be empty. */
  required?: true;
  preview?: PreviewName;
}

interface Details {
  text: { size?: 'long' | 'markdown'; required?: true };
  texts: { add: Text };
  line: { input?: Kind };
  number: { unit?: Text };
  choice: { options: Options };
  choices: { options: Options; required?: true };
  legal: { document: LegalDocument };
  list: ListDetails;
  /** Switches a whole optional group, whose fields follow it. */
  part: object;
  /** `assumed` is what the server takes an absent value for. */
  switch: { assumed?: (group: SettingGroup, isDemo: boolean) => boolean };
  phone: object;
  money: object;
  percent: object;
  /** A discount or a surcharge: a percent with a sign. */
  change: object;
  time: object;
  day: object;
  /** A day of one year, or of every year. */
  season: object;
  doors: object;
  /** Doors, or only their count. */
  rooms: object;
  colour: object;
  photo: object;
  photos: object;
  secret: object;
}

export type FieldKind = keyof Details;
export type Field<Of extends FieldKind = FieldKind> = { [One in Of]: Common & { kind: One } & Details[One] }[Of];

export interface Block {
  title?: Text;
  hint?: Text;
  /** Few hotels need it, so it starts closed. */
  folded?: true;
  fields: Field[];
}

export interface Section {
  id: string;
  title: Text;
  about: Text;
  blocks: Block[];
  preview?: PreviewName;
}

export const say = (ru: string, en: string): Text => ({ ru, en });

type Rest<Of extends FieldKind> = Omit<Common, 'key' | 'label'> & Details[Of];

export function field<Of extends FieldKind>(
  kind: Of,
  key: string,
  label: Text,
  ...[rest]: object extends Details[Of] ? [Rest<Of>?] : [Rest<Of>]
): Field {
  return { kind, key, label, ...rest } as Field;
}

export const fieldsOf = (blocks: readonly Block[]): Field[] => blocks.flatMap(({ fields }) => fields);

export const fixed =
  (labels: Record<string, Text>): Options =>
  ({ language }) =>
    Object.entries(labels).map(([value, label]) => ({ value, label: label[language] }));
