import type { ReactNode } from 'react';
import { useField, useForm } from 'react-final-form';
import type { Deal } from '@contract/api/desk-sale';
import type { FormValues } from '@contract/api/index';
import { Choices } from '@/components/choices';
import { FieldGrid, TextField } from '@/components/form/fields';
import { MoneyField, PercentField } from '@/components/form/read-fields';
import { type Texts, useT } from '@/i18n/translate';

const TEXTS = {
  kind: { ru: 'Цена', en: 'Price' },
  none: { ru: 'По тарифу', en: 'Standard price' },
  total: { ru: 'Договорная', en: 'Agreed price' },
  discount: { ru: 'Скидка, ₽', en: 'Amount off' },
  percent: { ru: 'Скидка, %', en: 'Percentage off' },
  totalLabel: { ru: 'Цена за всё', en: 'Total price' },
  discountLabel: { ru: 'Сумма скидки', en: 'Discount' },
  percentLabel: { ru: 'Процент скидки', en: 'Discount, %' },
  reason: { ru: 'Причина', en: 'Reason' },
} satisfies Texts;

type DealValues = FormValues<'deskDeal'>;
type DealKind = DealValues['deal_kind'];

/** The deal's sum as a quote takes it: undefined for no deal, and null while it is missing or cannot be read. */
export function dealToQuote({ deal_kind: kind, deal }: DealValues): Deal | undefined | null {
  if (kind === 'none') return undefined;
  const typed: unknown = deal?.[kind];
  return typeof typed === 'number' ? { [kind]: typed } : null;
}

/** A form's `deal_kind` and `deal`. */
export function DealFields({ mayBeNone }: { mayBeNone?: boolean }): ReactNode {
  const t = useT();
  const form = useForm<DealValues>();
  const kind = useField<DealKind>('deal_kind').input.value;
  const kinds: DealKind[] = [...(mayBeNone ? (['none'] as const) : []), 'total', 'discount', 'percent'];
  const SumField = kind === 'percent' ? PercentField : MoneyField;

  function choose(chosen: DealKind): void {
    const reason = form.getState().values.deal?.reason;
    form.batch(() => {
      form.change('deal_kind', chosen);
      form.change('deal', chosen === 'none' || !reason ? undefined : { reason });
    });
  }

  return (
    <>
      <Choices
        look="pills"
        hideLabel
        label={t(TEXTS.kind)}
        options={kinds.map((value) => ({ value, label: t(TEXTS[value]) }))}
        value={kind}
        onChange={choose}
      />
      {kind !== 'none' && (
        <FieldGrid>
          <SumField key={kind} name={`deal.${kind}`} label={t(TEXTS[`${kind}Label`])} />
          <TextField name="deal.reason" label={t(TEXTS.reason)} maxLength={500} autoComplete="off" />
        </FieldGrid>
      )}
    </>
  );
}
