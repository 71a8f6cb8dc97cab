import { Button } from '@mantine/core';
import { CalendarDays } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import type { Text } from '@contract/language';
import type { Period } from '@contract/periods';
import { FieldGrid } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { type Texts, useT } from '@/i18n/translate';
import { AnyDayField } from './fields';

const TEXTS = {
  other: { ru: 'Другие даты', en: 'Other dates' },
  show: { ru: 'Показать', en: 'Show' },
} satisfies Texts;

interface OtherDatesProps {
  words: Record<'period' | 'from' | 'to', Text>;
  check: ComponentProps<typeof FormDialog<Period>>['check'];
  period: Period;
  /** Asks the server for the period first, so that a refusal shows at its field while the dialog is still open. */
  tryPeriod: (period: Period) => Promise<unknown>;
  onChange: (period: Period) => void;
}

/** A button that opens a dialog for typing a period's first and last day. */
export function OtherDates({ words, check, period, tryPeriod, onChange }: OtherDatesProps): ReactNode {
  const t = useT();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="default" leftSection={<CalendarDays size={18} />} onClick={() => setOpen(true)}>
        {t(TEXTS.other)}
      </Button>
      {isOpen && (
        <FormDialog<Period>
          title={t(words.period)}
          submitLabel={t(TEXTS.show)}
          check={check}
          initialValues={period}
          onSubmit={(typed) => tryPeriod(typed).then(() => onChange(typed))}
          onClose={() => setOpen(false)}
        >
          <FieldGrid>
            <AnyDayField name="from" label={t(words.from)} />
            <AnyDayField name="to" label={t(words.to)} />
          </FieldGrid>
        </FormDialog>
      )}
    </>
  );
}
