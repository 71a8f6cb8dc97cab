import { Alert, Checkbox } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import check from 'virtual:form/deskOutage';
import type { FormValues } from '@contract/api/index';
import type { Text } from '@contract/language';
import { TextField } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { type Texts, useT } from '@/i18n/translate';
import { isRefusal } from '@/lib/api-error';
import { useHotel } from '@/lib/hotel';
import { NightRangeFields, ReasonField } from './fields';

export const OUTAGE: Text = { ru: 'Поставить на ремонт', en: 'Take out of service' };

const TEXTS = {
  outageOf: { ru: 'Ремонт: номер {door}', en: 'Out of service: room {door}' },
  hint: {
    ru: 'На эти ночи в продаже будет на один номер меньше.',
    en: 'There will be one room fewer to sell on these nights.',
  },
  door: { ru: 'Номер комнаты, если известен', en: 'Room number, if known' },
  overbook: { ru: 'Всё равно поставить на ремонт', en: 'Take it out of service anyway' },
} satisfies Texts;

interface RepairDialogProps {
  /** Without one, the form asks for it. */
  door?: string;
  reason?: string;
  onSave: (repair: FormValues<'deskOutage'> & { overbook: boolean }) => Promise<unknown>;
  onClose: () => void;
}

export function RepairDialog({ door, reason, onSave, onClose }: RepairDialogProps): ReactNode {
  const t = useT();
  const { today } = useHotel();
  const [shortage, setShortage] = useState<string>();
  const [overbook, setOverbook] = useState(false);

  async function save(values: FormValues<'deskOutage'>): Promise<void> {
    try {
      await onSave({ ...values, overbook });
    } catch (error) {
      if (isRefusal(error, 'would_overbook')) setShortage(error.message);
      throw error;
    }
  }

  return (
    <FormDialog
      title={door ? t(TEXTS.outageOf, { door }) : t(OUTAGE)}
      submitLabel={t(OUTAGE)}
      check={check}
      initialValues={{ from: today, to: today, reason }}
      onSubmit={save}
      onClose={onClose}
    >
      <p>{t(TEXTS.hint)}</p>
      <div>
        <NightRangeFields />
        {door === undefined && <TextField name="door" label={t(TEXTS.door)} autoComplete="off" />}
        <ReasonField />
      </div>
      {shortage && (
        <Alert color="yellow">
          {shortage}
          <Checkbox
            label={t(TEXTS.overbook)}
            checked={overbook}
            onChange={({ currentTarget }) => setOverbook(currentTarget.checked)}
          />
        </Alert>
      )}
    </FormDialog>
  );
}
