import { Input, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useField } from 'react-final-form';
import checkRates from 'virtual:form/deskRates';
import type { ChartNight } from '@contract/api/desk-chart';
import type { FormValues } from '@contract/api/index';
import { nightsOf, weekdayOf } from '@contract/dates';
import choices from '@/components/choices.module.css';
import { ChoiceField } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { useProblem } from '@/components/form/problems';
import { MoneyField, NightRangeFields } from '@/entities/desk/fields';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useHotel } from '@/lib/hotel';
import styles from './chart.module.css';

const TEXTS = {
  title: { ru: 'Цены и продажи', en: 'Prices and sales' },
  categories: { ru: 'Категории', en: 'Categories' },
  weekdays: { ru: 'Только в эти дни недели', en: 'Only on these weekdays' },
  action: { ru: 'Что сделать', en: 'What to do' },
  price: { ru: 'Задать цену', en: 'Set a price' },
  reset: { ru: 'Вернуть обычную цену', en: 'Restore the usual price' },
  close: { ru: 'Закрыть продажи', en: 'Close sales' },
  open: { ru: 'Открыть продажи', en: 'Open sales' },
  perNight: { ru: 'Цена за ночь, без учёта тарифа', en: 'Price per night, before the tariff' },
  hint: { ru: 'Уже сделанные брони это не затронет.', en: 'Bookings already made are not affected.' },
} satisfies Texts;

type Values = FormValues<'deskRates'>;

/** Any week, from Monday, to take the names of the days from. */
const A_WEEK = nightsOf('2024-01-01', '2024-01-08');

function TicksField({
  name,
  label,
  options,
}: {
  name: string;
  label: string;
  options: { value: string; label: string }[];
}): ReactNode {
  const { input, meta } = useField<string[]>(name);
  const problem = useProblem(meta);
  const ticked = input.value || [];
  function toggle(value: string): void {
    const next = ticked.includes(value) ? ticked.filter((each) => each !== value) : [...ticked, value];
    input.onChange(next.length > 0 ? next : undefined);
  }
  return (
    <fieldset className={styles.ticks}>
      <legend className={choices.legend}>{label}</legend>
      <div className={choices.pills}>
        {options.map((option) => (
          <label key={option.value} className={choices.option}>
            <input type="checkbox" checked={ticked.includes(option.value)} onChange={() => toggle(option.value)} />
            {option.label}
          </label>
        ))}
      </div>
      {problem && <Input.Error mt={4}>{problem}</Input.Error>}
    </fieldset>
  );
}

function PriceField(): ReactNode {
  const t = useT();
  return (
    useField<Values['action']>('action').input.value === 'price' && (
      <MoneyField name="price" label={t(TEXTS.perNight)} />
    )
  );
}

export function RatesDialog({
  category,
  night,
  onClose,
}: {
  category?: string;
  night?: ChartNight;
  onClose: () => void;
}): ReactNode {
  const t = useT();
  const format = useFormat();
  const { today, categories } = useHotel();
  const day = night?.night ?? today;
  const initialValues: Partial<Values> = {
    categories: category ? [category] : categories.length === 1 ? categories.map(({ id }) => id) : undefined,
    from: day,
    to: day,
    action: night?.closed ? 'open' : 'price',
    price: night?.price || undefined,
  };

  function save({ action, price, ...range }: Values): Promise<unknown> {
    const changes = { price: { price }, reset: { price: null }, close: { closed: true }, open: { closed: false } };
    return api('POST /desk/rates', { ...range, ...changes[action] });
  }

  return (
    <FormDialog
      title={t(TEXTS.title)}
      submitLabel={t(COMMON.save)}
      check={checkRates}
      initialValues={initialValues}
      onSubmit={save}
      onClose={onClose}
    >
      <TicksField
        name="categories"
        label={t(TEXTS.categories)}
        options={categories.map(({ id, name }) => ({ value: id, label: name }))}
      />
      <div>
        <NightRangeFields />
        <TicksField
          name="weekdays"
          label={t(TEXTS.weekdays)}
          options={A_WEEK.map((each) => ({ value: weekdayOf(each), label: format.day(each, { weekday: 'short' }) }))}
        />
      </div>
      <ChoiceField
        name="action"
        look="pills"
        label={t(TEXTS.action)}
        options={(['price', 'reset', 'close', 'open'] as const).map((value) => ({ value, label: t(TEXTS[value]) }))}
      />
      <div>
        <PriceField />
        <Text c="dimmed" size="sm">
          {t(TEXTS.hint)}
        </Text>
      </div>
    </FormDialog>
  );
}
