import { Checkbox } from '@mantine/core';
import { type ReactNode, useId } from 'react';
import { useForm, useFormState } from 'react-final-form';
import { isDay } from '@contract/dates';
import { MAX_WISHES_LENGTH } from '@contract/limits';
import { SOURCE_NAMES, type WayIn, WAYS_IN } from '@contract/sources';
import { Choices } from '@/components/choices';
import { FieldGrid, SelectField, TextAreaField, TextField } from '@/components/form/fields';
import { MoneyField, PhoneField, TimeField } from '@/components/form/read-fields';
import { Panel } from '@/components/page';
import { AgreementField } from '@/entities/legal/agreement-field';
import { CompanyFields } from '@/entities/payments/company-fields';
import { ExtrasPicker } from '@/entities/stay-pickers/extras-picker';
import { COMMON } from '@/i18n/common';
import { type Texts, useLanguage, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useApi } from '@/lib/use-api';
import type { SaleValues } from './sale-values';

const TEXTS = {
  source: { ru: 'Откуда бронь', en: 'Source' },
  siteName: { ru: 'Площадка', en: 'Site' },
  siteNumber: { ru: 'Номер брони на площадке', en: 'The site’s booking number' },
  collected: { ru: 'Площадка уже получила', en: 'Already collected by the site' },
  guest: { ru: 'Гость', en: 'Guest' },
  phone: { ru: 'Телефон, если есть', en: 'Phone (optional)' },
  email: { ru: 'Email, если есть', en: 'Email (optional)' },
  arrival: { ru: 'Во сколько приедет', en: 'Expected at' },
  language: { ru: 'Язык писем', en: 'Language of emails' },
  same: { ru: 'Русский', en: 'English' },
  wishes: { ru: 'Пожелания', en: 'Special requests' },
  consent: {
    ru: 'Гость согласился на обработку персональных данных',
    en: 'The guest has agreed to the processing of personal data',
  },
  byInvoice: { ru: 'Платит компания, по счёту', en: 'A company pays, by invoice' },
} satisfies Texts;

function SiteFields(): ReactNode {
  const [t, listId] = [useT(), useId()];
  const { data: sites = [] } = useApi('GET /desk/sale/sites');
  return (
    <FieldGrid>
      <TextField name="site.name" label={t(TEXTS.siteName)} list={listId} maxLength={60} autoComplete="off" />
      <TextField name="site.number" label={t(TEXTS.siteNumber)} maxLength={60} autoComplete="off" />
      <MoneyField name="site.collected" label={t(TEXTS.collected)} />
      <datalist id={listId}>
        {sites.map((site) => (
          <option key={site}>{site}</option>
        ))}
      </datalist>
    </FieldGrid>
  );
}

/** Whose booking it is, how it came and who pays. A group of fields that is hidden is also emptied. */
export function BuyerPanels(): ReactNode {
  const [t, language, hotel] = [useT(), useLanguage(), useHotel()];
  const form = useForm<SaleValues>();
  const {
    via,
    start,
    extras = [],
    by_invoice = false,
  } = useFormState<SaleValues>({ subscription: { values: true } }).values;

  function chooseSource(chosen: WayIn): void {
    form.change('via', chosen);
    form.change('site', undefined);
  }
  function toggleInvoice(): void {
    form.change('by_invoice', !by_invoice);
    form.change('company', undefined);
  }

  return (
    <>
      <Panel title={t(TEXTS.guest)}>
        <Choices
          look="pills"
          label={t(TEXTS.source)}
          options={WAYS_IN.map((value) => ({ value, label: t(SOURCE_NAMES[value]) }))}
          value={via}
          onChange={chooseSource}
        />
        <div>
          {via === 'site' && <SiteFields />}
          <FieldGrid>
            <TextField name="guest.surname" kind="name" label={t(COMMON.surname)} autoComplete="off" />
            <TextField name="guest.name" kind="name" label={t(COMMON.name)} autoComplete="off" />
            <PhoneField name="guest.phone" label={t(TEXTS.phone)} />
            <TextField name="guest.email" kind="email" label={t(TEXTS.email)} autoComplete="off" />
            <TimeField name="arrival_time" label={t(TEXTS.arrival)} />
            <SelectField
              name="guest_lang"
              label={t(TEXTS.language)}
              options={[
                { value: '', label: t(TEXTS.same) },
                language === 'ru' ? { value: 'en', label: TEXTS.same.en } : { value: 'ru', label: TEXTS.same.ru },
              ]}
            />
          </FieldGrid>
          <TextAreaField name="wishes" rows={2} label={t(TEXTS.wishes)} maxLength={MAX_WISHES_LENGTH} />
          <AgreementField name="consent" label={t(TEXTS.consent)} document="personalData" />
          {hotel.features.includes('invoice') && (
            <Checkbox label={t(TEXTS.byInvoice)} checked={by_invoice} onChange={toggleInvoice} />
          )}
        </div>
        {by_invoice && <CompanyFields />}
      </Panel>
      {isDay(start ?? '') && (
        <ExtrasPicker start={start} chosen={extras} onChange={(chosen) => form.change('extras', chosen)} />
      )}
    </>
  );
}
