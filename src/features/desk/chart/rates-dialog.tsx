import { Alert, Checkbox, Input, Text } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useField, useForm, useFormState } from 'react-final-form';
import checkRates from 'virtual:form/deskRates';
import type { ChartNight } from '@contract/api/desk-chart';
import type { FormValues } from '@contract/api/index';
import { nightsOf, weekdayOf } from '@contract/dates';
import choices from '@/components/choices.module.css';
import { ChoiceField } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { useProblem } from '@/components/form/problems';
import { MoneyField } from '@/components/form/read-fields';
import { NightRangeFields } from '@/entities/desk/fields';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { ApiError, isRefusal } from '@/lib/api-error';
import { commit } from '@/lib/commit';
import { useHotel } from '@/lib/hotel';
import { notices } from '@/lib/notices';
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
  perNight: { ru: 'Цена за ночь, без учёта тарифа', en: 'Price per night, before any rate adjustment' },
  sure: { ru: 'Да, цена верна', en: 'Yes, this price is right' },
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
            <input
              type="checkbox"
              className="covering-input"
              checked={ticked.includes(option.value)}
              onChange={() => toggle(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {problem && <Input.Error mt={4}>{problem}</Input.Error>}
    </fieldset>
  );
}

interface Doubt {
  message: string;
  /** The values that it is about. Any edit makes it a new question. */
  about: string;
  isAnswered: boolean;
}

function PriceField({ doubt, onDoubt }: { doubt: Doubt | null; onDoubt: (doubt: Doubt) => void }): ReactNode {
  const t = useT();
  const form = useForm<Values>();
  const { values } = useFormState<Values>({ subscription: { values: true } });
  const isWanted = values?.action === 'price';
  // A wrong price that is out of sight would stop the form unseen.
  useEffect(() => {
    if (!isWanted) form.change('price', undefined);
  }, [form, isWanted]);
  if (!isWanted) return null;
  return (
    <>
      <MoneyField name="price" label={t(TEXTS.perNight)} />
      {doubt?.about === JSON.stringify(values) && (
        <Alert color="yellow" icon={<TriangleAlert />} title={doubt.message} mb="sm">
          <Checkbox
            label={t(TEXTS.sure)}
            checked={doubt.isAnswered}
            onChange={({ currentTarget }) => onDoubt({ ...doubt, isAnswered: currentTarget.checked })}
          />
        </Alert>
      )}
    </>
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

  const [doubt, setDoubt] = useState<Doubt | null>(null);

  async function save(values: Values): Promise<void> {
    const { action, price, ...range } = values;
    const about = JSON.stringify(values);
    const check_price = !(doubt?.about === about && doubt.isAnswered);
    const changes = {
      price: { price, check_price },
      reset: { price: null },
      close: { closed: true },
      open: { closed: false },
    };
    try {
      await commit('POST /desk/rates', { ...range, ...changes[action] }, { about: 'entry', failure: null });
    } catch (error) {
      if (isRefusal(error, 'unusual_price')) setDoubt({ message: error.message, about, isAnswered: false });
      else if (error instanceof ApiError) notices.error(error.message);
      throw error;
    }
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
        <PriceField doubt={doubt} onDoubt={setDoubt} />
        <Text c="dimmed" size="sm">
          {t(TEXTS.hint)}
        </Text>
      </div>
    </FormDialog>
  );
}
