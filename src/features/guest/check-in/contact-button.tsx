import { Button } from '@mantine/core';
import { MessageSquareText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import check from 'virtual:form/arrivalContact';
import type { ByRoom } from '@contract/api/arrival';
import { TextField } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { PhoneField } from '@/components/form/read-fields';
import { takeStep } from '@/entities/stay-access/use-arrival';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useIdlePace } from '@/lib/idle-pace';
import { notices } from '@/lib/notices';

const TEXTS = {
  saved: { ru: 'Готово, пришлём сообщение туда', en: 'Thank you. We will send the message there' },
} satisfies Texts;

function ContactDialog({ byRoom, label, onClose }: { byRoom: ByRoom; label: string; onClose: () => void }): ReactNode {
  const [t, { features }] = [useT(), useHotel()];
  useIdlePace('ordinary');
  async function save(contact: { phone?: string; email?: string }): Promise<void> {
    await takeStep('POST /arrival/contact', { ...byRoom, ...contact });
    notices.success(TEXTS.saved);
  }
  return (
    <FormDialog title={label} submitLabel={t(COMMON.save)} check={check} onSubmit={save} onClose={onClose}>
      {features.includes('sms') && <PhoneField name="phone" label={t(COMMON.phone)} />}
      {features.includes('mail') && <TextField name="email" kind="email" label={t(COMMON.email)} />}
    </FormDialog>
  );
}

/** Asks where news of the room and its code are to go, if the hotel can send any. */
export function ContactButton(props: { byRoom: ByRoom; label: string }): ReactNode {
  const { features } = useHotel();
  const [isOpen, setOpen] = useState(false);
  if (!features.includes('sms') && !features.includes('mail')) return null;
  return (
    <>
      <Button size="lg" variant="default" leftSection={<MessageSquareText />} onClick={() => setOpen(true)}>
        {props.label}
      </Button>
      {isOpen && <ContactDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
