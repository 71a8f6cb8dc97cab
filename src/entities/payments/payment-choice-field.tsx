import { Stack } from '@mantine/core';
import { Building2, ConciergeBell, CreditCard } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useField, useForm } from 'react-final-form';
import type { PaymentChoice } from '@contract/api/itinerary';
import { ChoiceField, FieldGrid, TextField } from '@/components/form/fields';
import { useT, type Texts } from '@/i18n/translate';
import styles from './pay-panel.module.css';

const TEXTS = {
  label: { ru: 'Способ оплаты', en: 'How will you pay?' },
  hotel: { ru: 'В отеле', en: 'At the hotel' },
  hotelHint: { ru: 'На стойке при заселении', en: 'At reception, when you arrive' },
  online: { ru: 'Онлайн', en: 'Online now' },
  onlineHint: { ru: 'По QR-коду или картой', en: 'By QR code or by card' },
  invoice: { ru: 'По счёту', en: 'By invoice' },
  invoiceHint: { ru: 'Для компаний и ИП', en: 'For a company' },
  held: {
    ru: 'Мы придержим номер на 30 минут, пока вы платите.',
    en: 'We will hold the room for 30 minutes while you pay.',
  },
  name: { ru: 'Название компании', en: 'Company name' },
  inn: { ru: 'ИНН', en: 'INN' },
  kpp: { ru: 'КПП (у ИП его нет)', en: 'KPP (sole traders have none)' },
  phone: { ru: 'Телефон компании', en: 'Company phone' },
  address: { ru: 'Юридический адрес', en: 'Legal address' },
} satisfies Texts;

const ICONS = { hotel: ConciergeBell, online: CreditCard, invoice: Building2 };

function CompanyFields(): ReactNode {
  const t = useT();
  return (
    <Stack gap={0}>
      <TextField name="company.name" label={t(TEXTS.name)} maxLength={200} autoComplete="organization" />
      <FieldGrid>
        <TextField name="company.inn" kind="digits" label={t(TEXTS.inn)} maxLength={12} />
        <TextField name="company.kpp" kind="code" label={t(TEXTS.kpp)} maxLength={9} />
        <TextField name="company.phone" kind="phone" label={t(TEXTS.phone)} />
      </FieldGrid>
      <TextField name="company.address" label={t(TEXTS.address)} maxLength={300} />
    </Stack>
  );
}

/** The `payment` and `company` fields of a booking form. It always holds one of `choices`. */
export function PaymentChoiceField({ choices }: { choices: readonly PaymentChoice[] }): ReactNode {
  const t = useT();
  const form = useForm();
  const { value } = useField<PaymentChoice>('payment', { subscription: { value: true } }).input;
  const allowed = choices.includes(value) ? value : choices[0];
  useEffect(() => {
    if (allowed !== value) form.change('payment', allowed);
    if (allowed === 'invoice') return;
    // final-form validates only on a change of value, and untouched fields that have gone would stay "required".
    form.change('company', {});
    form.change('company', undefined);
  }, [form, allowed, value]);

  const options = choices.map((choice) => ({
    value: choice,
    label: t(TEXTS[choice]),
    hint: t(TEXTS[`${choice}Hint`]),
    icon: ICONS[choice],
  }));
  return (
    <Stack>
      <ChoiceField name="payment" hideLabel label={t(TEXTS.label)} options={options} />
      {value === 'online' && <p className={styles.note}>{t(TEXTS.held)}</p>}
      {value === 'invoice' && <CompanyFields />}
    </Stack>
  );
}
