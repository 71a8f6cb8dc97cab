import { Button } from '@mantine/core';
import { ArchiveRestore } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import check from 'virtual:form/firstHotel';
import styles from './setup.module.css';
import { FieldGrid, SelectField, TextField } from '@/components/form/fields';
import { useField } from 'react-final-form';
import { PhoneField, TimeField } from '@/components/form/read-fields';
import { SchemaForm } from '@/components/form/schema-form';
import { ValuesWatch } from '@/components/form/values-watch';
import { Page, Panel } from '@/components/page';
import { PhotoField } from '@/entities/photos/photo-field';
import { timeZones } from '@/entities/settings/time-zones';
import { COMMON } from '@/i18n/common';
import { type Texts, useLanguage, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { StepBar } from './frame';
import type { HotelValues } from './new-hotel';

import { TrialPanel } from './trial-panel';

const TEXTS = {
  title: { ru: 'Расскажите об отеле', en: 'Tell us about the hotel' },
  lead: {
    ru: 'Это увидят гости. Обязательно только название, а поправить всё можно потом в настройках.',
    en: 'Guests will see this. Only the name is needed now, and you can change everything later in Settings.',
  },
  name: { ru: 'Название', en: 'Hotel name' },
  timezone: { ru: 'Часовой пояс', en: 'Time zone' },
  address: { ru: 'Адрес', en: 'Address' },
  phone: { ru: 'Телефон стойки', en: 'Reception phone' },
  checkIn: { ru: 'Заезд с', en: 'Check-in from' },
  checkOut: { ru: 'Выезд до', en: 'Check-out by' },
  cover: { ru: 'Главное фото отеля', en: 'The hotel’s main photo' },
  trial: { ru: 'Перенести из пробного отеля', en: 'Start from a trial’s settings' },
} satisfies Texts;

/** The browser's own, if it names a place. */
function likelyTimeZone(): string {
  const own = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  return /^(?!Etc)\w+\//.test(own) ? own : 'Europe/Moscow';
}

function CoverField(): ReactNode {
  const { input } = useField<string | undefined>('cover');
  return <PhotoField label={useT()(TEXTS.cover)} value={input.value || undefined} onChange={input.onChange} />;
}

function TrialOffer({ onCopied }: Pick<HotelStepProps, 'onCopied'>): ReactNode {
  const [t, { sandbox }] = [useT(), useHotel()];
  const [isWanted, setWanted] = useState(false);
  if (sandbox) return null;
  if (isWanted) return <TrialPanel onCopied={onCopied} />;
  return (
    <Button variant="light" className={styles.offer} leftSection={<ArchiveRestore />} onClick={() => setWanted(true)}>
      {t(TEXTS.trial)}
    </Button>
  );
}

interface HotelStepProps {
  typed: Partial<HotelValues> | undefined;
  onType: (values: HotelValues) => void;
  onSubmit: (values: HotelValues) => void;
  onCopied: () => Promise<void>;
}

export function HotelStep({ typed, onType, onSubmit, onCopied }: HotelStepProps): ReactNode {
  const [t, language, { check_in, check_out }] = [useT(), useLanguage(), useHotel()];
  const zones = timeZones(language, typed?.timezone ?? likelyTimeZone());
  return (
    <Page narrow title={t(TEXTS.title)} lead={t(TEXTS.lead)}>
      <TrialOffer onCopied={onCopied} />
      <SchemaForm<HotelValues>
        check={check}
        className={styles.column}
        initialValues={typed ?? { timezone: likelyTimeZone(), checkIn: check_in, checkOut: check_out }}
        onSubmit={onSubmit}
      >
        <ValuesWatch onChange={onType} />
        <Panel>
          <div>
            <FieldGrid>
              <TextField name="name" label={t(TEXTS.name)} autoComplete="organization" />
              <SelectField name="timezone" label={t(TEXTS.timezone)} options={zones} />
            </FieldGrid>
            <TextField name="address" label={t(TEXTS.address)} autoComplete="off" />
            <FieldGrid>
              <PhoneField name="phone" label={t(TEXTS.phone)} />
              <TextField name="email" kind="email" label={t(COMMON.email)} />
            </FieldGrid>
            <div className={styles.pair}>
              <TimeField name="checkIn" label={t(TEXTS.checkIn)} />
              <TimeField name="checkOut" label={t(TEXTS.checkOut)} />
            </div>
            <CoverField />
          </div>
        </Panel>

        <StepBar label={COMMON.next} />
      </SchemaForm>
    </Page>
  );
}
