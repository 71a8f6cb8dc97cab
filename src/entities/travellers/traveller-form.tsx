import { EyeOff, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { useField, useFormState } from 'react-final-form';
import check from 'virtual:form/traveller';
import type { DocumentKind, Traveller } from '@contract/traveller-schema';
import { type Day, isDay } from '@contract/dates';
import { DOCUMENT_NAMES, FIELD_NAMES, TROUBLE_NAMES } from '@contract/traveller-words';
import { documentsFor, fieldsFor, hasExpired, OPTIONAL_FIELDS, readTraveller, RUSSIA } from '@contract/travellers';
import { Choices } from '@/components/choices';
import { SchemaForm } from '@/components/form/schema-form';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { isKiosk } from '@/lib/platform/index';
import { Note } from './note';
import { ScanNote } from './scan-note';
import { problemsIn, SECTIONS, TravellerFields } from './traveller-fields';
import styles from './travellers.module.css';

const TEXTS = {
  person: { ru: 'Личные данные', en: 'Personal details' },
  trip: { ru: 'Поездка в Россию', en: 'Your visit to Russia' },
  masked: {
    ru: 'Данные документа скрыты от посторонних. Нажмите на поле, чтобы их увидеть.',
    en: 'Document details are hidden from onlookers. Tap a field to see it.',
  },
  expired: {
    ru: 'Можно продолжать: на документ посмотрит администратор.',
    en: 'You can continue: reception will check it.',
  },
  expiredForStaff: { ru: 'Проверьте даты по оригиналу.', en: 'Check the dates against the original.' },
} satisfies Texts;

type Person = Partial<Traveller>;
interface Values {
  person: Person;
}

interface TravellerFormProps {
  /** Read once, when the form appears. */
  initial?: Person;
  /** For staff, who may leave out what a document does not have. */
  allowsGaps?: boolean;
  onSubmit: (person: Traveller) => Promise<unknown>;
  onMisread?: () => void;
  /** The buttons, with a `SubmitButton` among them. */
  children: ReactNode;
}

type Setting = Pick<TravellerFormProps, 'initial' | 'allowsGaps'>;

/** Staff who correct an old record keep its document, even if the child has since outgrown it. */
function kindsFor(person: Person, today: Day, { initial, allowsGaps }: Setting): DocumentKind[] {
  const isAsStored = allowsGaps && initial?.citizenship === person.citizenship && initial?.birthday === person.birthday;
  return [...new Set([...documentsFor(person, today), ...(isAsStored && initial?.document ? [initial.document] : [])])];
}

/**
 * Picks a document kind that fits the person. The form keeps the chosen kind, since a half-typed birthday may rule it
 * out only briefly.
 */
function withFittingDocument(person: Person, today: Day, setting: Setting): Person {
  const kinds = kindsFor(person, today, setting);
  return { ...person, document: kinds.find((kind) => kind === person.document) ?? kinds[0] };
}

function isExpired(person: Person, today: Day): boolean {
  const { birthday = '', issued_on, expires_on, permit_until } = person;
  const isRead = [birthday, issued_on, expires_on, permit_until].every((day) => day === undefined || isDay(day));
  return isRead && hasExpired(person as Traveller, today);
}

function Sections({ onMisread, ...setting }: Setting & Pick<TravellerFormProps, 'onMisread'>): ReactNode {
  const [t, { today }] = [useT(), useHotel()];
  const { values } = useFormState<Values>({ subscription: { values: true } });
  const { input: choice } = useField<DocumentKind>('person.document');
  const { person } = readTraveller(withFittingDocument(values.person, today, setting), today);
  const [fields, kinds] = [fieldsFor(person, today), kindsFor(person, today, setting)];
  const shown = (section: keyof typeof SECTIONS): (typeof SECTIONS)[typeof section][number][] =>
    SECTIONS[section].filter((field) => fields.includes(field));
  const missing = [...shown('person'), ...shown('document'), ...shown('trip')].filter(
    (field) => !person[field] && !OPTIONAL_FIELDS.includes(field),
  );

  return (
    <>
      <ScanNote missing={missing} onMisread={onMisread} />
      <fieldset className={styles.section}>
        <legend>{t(TEXTS.person)}</legend>
        <TravellerFields group="person" person={person} fields={shown('person')} />
      </fieldset>
      <fieldset className={styles.section}>
        <legend>
          {t(kinds.length > 1 ? FIELD_NAMES.document : DOCUMENT_NAMES[person.document ?? 'foreign_passport'])}
        </legend>
        {kinds.length > 1 && (
          <Choices
            label={t(FIELD_NAMES.document)}
            hideLabel
            look="pills"
            options={kinds.map((value) => ({ value, label: t(DOCUMENT_NAMES[value]) }))}
            value={person.document}
            onChange={choice.onChange}
          />
        )}
        <TravellerFields group="person" person={person} fields={shown('document')} />
      </fieldset>
      {shown('trip').length > 0 && (
        <fieldset className={styles.section}>
          <legend>{t(TEXTS.trip)}</legend>
          <TravellerFields group="person" person={person} fields={shown('trip')} />
        </fieldset>
      )}
      {isExpired(person, today) && (
        <Note icon={Info} title={t(TROUBLE_NAMES.expired_document)}>
          {t(setting.allowsGaps ? TEXTS.expiredForStaff : TEXTS.expired)}
        </Note>
      )}
      {isKiosk && (
        <p className={styles.privacy}>
          <EyeOff /> {t(TEXTS.masked)}
        </p>
      )}
    </>
  );
}

/** One person, with the fields that the rules ask of their citizenship, age and document. */
export function TravellerForm({ onSubmit, onMisread, children, ...setting }: TravellerFormProps): ReactNode {
  const { today } = useHotel();
  const { initial, allowsGaps } = setting;
  return (
    <SchemaForm<Values>
      check={check}
      className={styles.form}
      onlyByButton
      initialValues={{ person: { ...initial, citizenship: initial?.citizenship ?? RUSSIA } }}
      read={(typed) => {
        const { person, problems } = readTraveller(withFittingDocument(typed.person, today, setting), today, {
          allowsGaps,
        });
        return { values: { person }, problems: problemsIn('person', problems) };
      }}
      onSubmit={({ person }) => onSubmit(person as Traveller)}
    >
      <Sections {...setting} onMisread={onMisread} />
      {children}
    </SchemaForm>
  );
}
