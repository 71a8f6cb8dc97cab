import { Button } from '@mantine/core';
import { CalendarDays } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import type { Period } from '@contract/periods';
import { REPORT_WORDS } from '@contract/report-words';
import { FieldGrid } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { type Texts, useT } from '@/i18n/translate';
import { AnyDayField } from './fields';

const TEXTS = {
  other: { ru: 'Другие даты', en: 'Other dates' },
  show: { ru: 'Показать', en: 'Show' },
} satisfies Texts;

interface OtherDatesProps {
  title: string;
  check: ComponentProps<typeof FormDialog<Period>>['check'];
  period: Period;
  /** Asks the server for the period first, so that a refusal shows at its field while the dialog is still open. */
  tryPeriod: (period: Period) => Promise<unknown>;
  onChange: (period: Period) => void;
}

/** A button that opens a dialog for typing a period's first and last day. */
export function OtherDates({ title, check, period, tryPeriod, onChange }: OtherDatesProps): ReactNode {
  const t = useT();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="default" leftSection={<CalendarDays size={18} />} onClick={() => setOpen(true)}>
        {t(TEXTS.other)}
      </Button>
      {isOpen && (
        <FormDialog<Period>
          title={title}
          submitLabel={t(TEXTS.show)}
          check={check}
          initialValues={period}
          onSubmit={(typed) => tryPeriod(typed).then(() => onChange(typed))}
          onClose={() => setOpen(false)}
        >
          <FieldGrid>
            <AnyDayField name="from" label={t(REPORT_WORDS.from)} />
            <AnyDayField name="to" label={t(REPORT_WORDS.to)} />
          </FieldGrid>
        </FormDialog>
      )}
    </>
  );
}
