import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { FieldGrid, TextField } from '@/components/form/fields';
import { PhoneField } from '@/components/form/read-fields';
import { type Texts, useT } from '@/i18n/translate';

const TEXTS = {
  name: { ru: 'Название компании', en: 'Company name' },
  inn: { ru: 'ИНН', en: 'INN' },
  kpp: { ru: 'КПП (у ИП его нет)', en: 'KPP (sole traders have none)' },
  phone: { ru: 'Телефон компании', en: 'Company phone' },
  address: { ru: 'Юридический адрес', en: 'Legal address' },
} satisfies Texts;

/** The `company` group of a form. */
export function CompanyFields(): ReactNode {
  const t = useT();
  return (
    <Stack gap={0}>
      <TextField name="company.name" label={t(TEXTS.name)} maxLength={200} autoComplete="organization" />
      <FieldGrid>
        <TextField name="company.inn" kind="digits" label={t(TEXTS.inn)} maxLength={12} />
        <TextField name="company.kpp" kind="serial" label={t(TEXTS.kpp)} maxLength={9} />
        <PhoneField name="company.phone" label={t(TEXTS.phone)} />
      </FieldGrid>
      <TextField name="company.address" label={t(TEXTS.address)} maxLength={300} />
    </Stack>
  );
}
