import type { ReactNode } from 'react';
import type { DocumentKind, Traveller } from '@contract/traveller-schema';
import type { Text } from '@contract/language';
import { FIELD_NAMES, PERMIT_NAMES, PURPOSE_NAMES, SEX_NAMES } from '@contract/traveller-words';
import { isForeigner, type TravellerField, type TravellerProblems } from '@contract/travellers';
import { CheckboxField, ChoiceField, TextField } from '@/components/form/fields';
import type { Kind } from '@/components/form/input-kinds';
import { type DayLimits, DayField } from '@/components/form/read-fields';
import { type Texts, useT } from '@/i18n/translate';
import { CountryField } from './country-field';
import styles from './travellers.module.css';

const TEXTS = { ifAny: { ru: '{label}, если есть', en: '{label} (optional)' } } satisfies Texts;

type Look = { width?: 'third' | 'half' | 'two-thirds' } & (
  | { is: 'name' | 'country' | 'tick' | 'number' }
  | { is: 'text'; kind?: Kind; example?: string }
  | { is: 'day'; lies: DayLimits['lies'] }
  | { is: 'choice'; options: Record<string, Text> }
);

type PlainField = Exclude<TravellerField, 'document'>;

const LOOKS: Record<PlainField, Look> = {
  citizenship: { is: 'country', width: 'third' },
  sex: { is: 'choice', options: SEX_NAMES, width: 'two-thirds' },
  surname: { is: 'name', width: 'third' },
  name: { is: 'name', width: 'third' },
  patronymic: { is: 'name', width: 'third' },
  birthday: { is: 'day', lies: 'birthday', width: 'third' },
  birthplace: { is: 'text', width: 'two-thirds' },
  with_parent: { is: 'tick' },
  document_number: { is: 'number', width: 'third' },
  issued_on: { is: 'day', lies: 'issue', width: 'third' },
  department: { is: 'text', kind: 'digits', example: '000-000', width: 'third' },
  expires_on: { is: 'day', lies: 'expiry', width: 'third' },
  issued_by: { is: 'text' },
  address: { is: 'text' },
  purpose: { is: 'choice', options: PURPOSE_NAMES },
  permit: { is: 'choice', options: PERMIT_NAMES },
  permit_number: { is: 'text', kind: 'passport', width: 'half' },
  permit_until: { is: 'day', lies: 'expiry', width: 'half' },
  entered_on: { is: 'day', lies: 'near', width: 'half' },
  migration_card: { is: 'text', kind: 'digits', example: '0000 0000000', width: 'half' },
  profession: { is: 'text', width: 'half' },
  previous_address: { is: 'text', width: 'half' },
};

const NUMBERS: Record<DocumentKind, { kind: Kind; placeholder?: string }> = {
  internal_passport: { kind: 'digits', placeholder: '0000 000000' },
  travel_passport: { kind: 'digits', placeholder: '00 0000000' },
  driving_licence: { kind: 'serial', placeholder: '0000 000000' },
  birth_certificate: { kind: 'certificate', placeholder: 'IV-АБ 000000' },
  foreign_passport: { kind: 'passport' },
};

const MAY_BE_ABSENT: readonly PlainField[] = ['patronymic', 'profession', 'previous_address'];

/** Choices come before the texts of their section, because the keyboard's Enter goes from text to text. */
export const SECTIONS = {
  person: ['citizenship', 'sex', 'surname', 'name', 'patronymic', 'birthday', 'birthplace', 'with_parent'],
  document: ['document_number', 'issued_on', 'department', 'expires_on', 'issued_by', 'address'],
  trip: [
    'purpose',
    'permit',
    'permit_number',
    'permit_until',
    'entered_on',
    'migration_card',
    'profession',
    'previous_address',
  ],
} satisfies Record<string, PlainField[]>;

/** By the names that the fields have in a form. */
export const problemsIn = (group: string, problems: TravellerProblems): Record<string, Text> =>
  Object.fromEntries(Object.entries(problems).map(([field, problem]) => [`${group}.${field}`, problem]));

interface FieldProps {
  /** The first part of each field's name. */
  group: 'person' | 'trip';
  person: Partial<Traveller>;
}

function Field({ group, person, field }: FieldProps & { field: PlainField }): ReactNode {
  const t = useT();
  const [look, label] = [LOOKS[field], t(FIELD_NAMES[field])];
  const named = { name: `${group}.${field}`, label: MAY_BE_ABSENT.includes(field) ? t(TEXTS.ifAny, { label }) : label };
  // Several people are entered on one device, and no browser is to remember their documents.
  const typed = { ...named, autoComplete: 'off', enterKeyHint: 'next' } as const;
  switch (look.is) {
    case 'country':
      return <CountryField {...named} />;
    case 'tick':
      return <CheckboxField {...named} />;
    case 'choice': {
      const options = Object.entries(look.options).map(([value, text]) => ({ value, label: t(text) }));
      return <ChoiceField {...named} look="pills" options={options} />;
    }
    case 'day':
      return <DayField {...typed} lies={look.lies} />;
    case 'name':
      return <TextField {...typed} kind="name" autoCapitalize="words" lang={isForeigner(person) ? 'en' : 'ru'} />;
    case 'number':
      return <TextField {...typed} {...NUMBERS[person.document ?? 'foreign_passport']} />;
    case 'text':
      return (
        <TextField
          {...typed}
          kind={look.kind}
          placeholder={look.example}
          lang={isForeigner(person) ? undefined : 'ru'}
        />
      );
  }
}

const CELLS: Record<Look['is'], string | undefined> = {
  name: undefined,
  tick: undefined,
  country: styles.choice,
  choice: styles.choice,
  day: styles.secret,
  number: styles.secret,
  text: styles.secret,
};

export function TravellerFields({ fields, ...props }: FieldProps & { fields: readonly PlainField[] }): ReactNode {
  return (
    <div className={styles.grid}>
      {fields.map((field) => (
        <div key={field} className={CELLS[LOOKS[field].is]} data-width={LOOKS[field].width}>
          <Field {...props} field={field} />
        </div>
      ))}
    </div>
  );
}
