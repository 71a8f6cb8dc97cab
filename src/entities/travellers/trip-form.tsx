import type { ReactNode } from 'react';
import { useFormState } from 'react-final-form';
import check from 'virtual:form/trip';
import type { Trip } from '@contract/traveller-schema';
import { fieldsFor, readTraveller } from '@contract/travellers';
import { SchemaForm } from '@/components/form/schema-form';
import { useHotel } from '@/lib/hotel';
import { problemsIn, SECTIONS, TravellerFields } from './traveller-fields';
import styles from './travellers.module.css';

interface Values {
  trip?: Trip;
}

interface TripFormProps {
  citizenship: string;
  onSubmit: (trip: Trip) => Promise<unknown>;
  /** The buttons, with a `SubmitButton` among them. */
  children: ReactNode;
}

function ofTrip<Whole extends object>(whole: Whole): Partial<Whole> {
  const fields: readonly string[] = SECTIONS.trip;
  return Object.fromEntries(Object.entries(whole).filter(([field]) => fields.includes(field))) as Partial<Whole>;
}

function Fields({ citizenship }: { citizenship: string }): ReactNode {
  const { values } = useFormState<Values>({ subscription: { values: true } });
  const person = { ...values.trip, citizenship };
  const fields = fieldsFor(person, useHotel().today);
  return (
    <TravellerFields group="trip" person={person} fields={SECTIONS.trip.filter((field) => fields.includes(field))} />
  );
}

/** What a foreigner whose passport is already known tells afresh on each trip. */
export function TripForm({ citizenship, onSubmit, children }: TripFormProps): ReactNode {
  const { today } = useHotel();
  return (
    <SchemaForm<Values>
      check={check}
      className={styles.form}
      onlyByButton
      read={({ trip }) => {
        const { person, problems } = readTraveller({ ...trip, citizenship }, today);
        return { values: { trip: ofTrip(person) }, problems: problemsIn('trip', ofTrip(problems)) };
      }}
      onSubmit={({ trip = {} }) => onSubmit(trip)}
    >
      <Fields citizenship={citizenship} />
      {children}
    </SchemaForm>
  );
}
