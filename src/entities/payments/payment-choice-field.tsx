import { Stack } from '@mantine/core';
import { Building2, ChartPie, ConciergeBell, CreditCard } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useField, useForm } from 'react-final-form';
import type { PaymentChoice } from '@contract/api/itinerary';
import { ChoiceField } from '@/components/form/fields';
import { type Texts, useT } from '@/i18n/translate';
import { CompanyFields } from './company-fields';
import styles from './pay-panel.module.css';

const TEXTS = {
  label: { ru: 'Способ оплаты', en: 'How will you pay?' },
  hotel: { ru: 'В отеле', en: 'At the hotel' },
  hotelHint: { ru: 'На ресепшене при заселении', en: 'At reception, when you arrive' },
  online: { ru: 'Онлайн', en: 'Online now' },
  onlineHint: { ru: 'По QR-коду или картой', en: 'By QR code or by card' },
  part: { ru: 'Предоплата', en: 'Part now' },
  partHint: { ru: 'Часть онлайн, остальное в отеле', en: 'Online, and the rest at the hotel' },
  whole: { ru: 'Вся сумма', en: 'In full now' },
  invoice: { ru: 'По счёту', en: 'By invoice' },
  invoiceHint: { ru: 'Для компаний и ИП', en: 'For a company' },
  held: {
    ru: 'Мы придержим номер на 30 минут, пока вы платите.',
    en: 'We will hold the room for 30 minutes while you pay.',
  },
} satisfies Texts;

const ICONS = { hotel: ConciergeBell, online: CreditCard, part: ChartPie, invoice: Building2 };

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
    label: t(choice === 'online' && choices.includes('part') ? TEXTS.whole : TEXTS[choice]),
    hint: t(TEXTS[`${choice}Hint`]),
    icon: ICONS[choice],
  }));
  return (
    <Stack>
      <ChoiceField name="payment" hideLabel label={t(TEXTS.label)} options={options} />
      {(value === 'online' || value === 'part') && <p className={styles.note}>{t(TEXTS.held)}</p>}
      {value === 'invoice' && <CompanyFields />}
    </Stack>
  );
}
