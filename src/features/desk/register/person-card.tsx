import type { ReactNode } from 'react';
import type { Traveller } from '@contract/traveller-schema';
import { fieldInWords, TRAVELLER_FIELDS, wholeName } from '@contract/traveller-facts';
import { FIELD_NAMES } from '@contract/traveller-words';
import type { TravellerField } from '@contract/travellers';
import { useLanguage } from '@/i18n/translate';
import styles from './register.module.css';

const NAME_FIELDS: readonly TravellerField[] = ['surname', 'name', 'patronymic'];

interface PersonCardProps {
  person: Traveller;
  /** By default, all that is known. */
  fields?: readonly TravellerField[];
  actions?: ReactNode;
}

export function PersonCard({ person, fields = TRAVELLER_FIELDS, actions }: PersonCardProps): ReactNode {
  const language = useLanguage();
  return (
    <article className={styles.person} aria-label={wholeName(person)}>
      <header>
        <h3>{wholeName(person)}</h3>
        {actions && <div className={styles.buttons}>{actions}</div>}
      </header>
      <dl>
        {fields
          .filter((field) => !NAME_FIELDS.includes(field) && person[field] !== undefined)
          .map((field) => (
            <div key={field}>
              <dt>{FIELD_NAMES[field][language]}</dt>
              <dd>{fieldInWords(person, field, language)}</dd>
            </div>
          ))}
      </dl>
    </article>
  );
}
