import { type ReactNode, useState } from 'react';
import check from 'virtual:form/deskContact';
import type { FormValues } from '@contract/api/index';
import { FieldGrid, TextField } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { PhoneField } from '@/components/form/read-fields';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { editedFields } from '@/lib/use-seen-version';
import { type DialogProps, useCommand } from './use-command';

const TEXTS = { title: { ru: 'Данные гостя в брони', en: 'The guest’s details on this booking' } } satisfies Texts;

/** A form drops a field that is emptied, and the server keeps one that is left out. */
function withBlanks({ phone = '', email = '', ...names }: FormValues<'deskContact'>): FormValues<'deskContact'> {
  return { ...names, phone, email };
}

export function ContactDialog({ page, onClose }: DialogProps): ReactNode {
  const t = useT();
  const { send, news } = useCommand(page);
  const { name, surname, phone, email } = page.booking.guest;
  // An imported booking may lack a phone or an email.
  const [initial] = useState<FormValues<'deskContact'>>({
    name,
    surname,
    phone: phone || undefined,
    email: email || undefined,
  });
  return (
    <FormDialog<FormValues<'deskContact'>>
      title={t(TEXTS.title)}
      submitLabel={t(COMMON.save)}
      check={check}
      initialValues={initial}
      onSubmit={(values) => send('POST /desk/booking/contact', editedFields(withBlanks(initial), withBlanks(values)))}
      onClose={onClose}
    >
      {news}
      <FieldGrid>
        <TextField name="surname" kind="name" label={t(COMMON.surname)} autoComplete="off" />
        <TextField name="name" kind="name" label={t(COMMON.name)} autoComplete="off" />
        <PhoneField name="phone" label={t(COMMON.phone)} autoComplete="off" />
        <TextField name="email" kind="email" label={t(COMMON.email)} autoComplete="off" />
      </FieldGrid>
    </FormDialog>
  );
}
