import { NativeSelect } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { type Day, isDay } from '@contract/dates';
import type { Setting, SettingGroup } from '@contract/hotel-document';
import { offerDates } from '@contract/offer-dates';
import { asList, asString } from '@contract/setting-paths';
import { itemsOf } from '@/entities/settings/common-fields';
import { MonthGrid, monthOf } from '@/entities/stay-pickers/month-grid';
import { RulesLegend } from '@/entities/stay-pickers/night-rules';
import { type Texts, useLanguage, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useApi } from '@/lib/use-api';
import { useEditor } from './editor';
import styles from './previews.module.css';

const TEXTS = {
  category: { ru: 'Категория', en: 'Category' },
  tariff: { ru: 'Тариф', en: 'Rate' },
  legend: {
    ru: 'Цена ночи за полный номер, ₽, без питания и скидок',
    en: 'A night in a full room, ₽, before meals and discounts',
  },
  incomplete: {
    ru: 'Цены появятся, когда номера, тарифы и сезоны будут заполнены без ошибок',
    en: 'Prices appear once the rooms, rates and seasons are filled in correctly',
  },
} satisfies Texts;

const TYPING_PAUSE_MS = 300;

/** The guests' calendar, priced by the server from the draft. It opens at the season or the tariff that is being edited. */
export function PricePreview({ group }: { group: SettingGroup }): ReactNode {
  const [t, language, { hotel }, { today, last_arrival }] = [useT(), useLanguage(), useEditor(), useHotel()];
  const [chosen, choose] = useState<{ category?: string; tariff?: string; month?: Day }>({});
  const [{ categories, tariffs, priceRules, stayRules, meals }] = useDebouncedValue(hotel, TYPING_PAUSE_MS);
  const keys = { categories, tariffs, priceRules, stayRules, meals };

  const pick = (list: string, ...wanted: Setting[]): { data: { value: string; label: string }[]; value: string } => {
    const data = itemsOf(list)({ hotel, language }).map(({ value, label }) => ({ value: String(value), label }));
    return { data, value: asString(wanted.find((id) => data.some(({ value }) => value === id)) ?? data[0]?.value) };
  };
  const category = pick('categories', chosen.category, ...asList(group.categories));
  const tariff = pick('tariffs', chosen.tariff, group.id);
  const first = offerDates({ from: asString(group.from), to: asString(group.to) }, today).from ?? today;
  const month = chosen.month ?? monthOf(isDay(first) && today < first && first <= last_arrival ? first : today);
  const { data, error } = useApi(
    'POST /desk/settings/prices',
    { hotel: keys, category: category.value, tariff: tariff.value, start: month },
    { keepPreviousData: true, quiet: true },
  );
  const nights = (!error && data?.nights) || [];
  return (
    <div className={styles.calendar}>
      <div className={styles.choices}>
        <NativeSelect
          {...category}
          aria-label={t(TEXTS.category)}
          onChange={({ currentTarget }) => choose({ ...chosen, category: currentTarget.value })}
        />
        <NativeSelect
          {...tariff}
          aria-label={t(TEXTS.tariff)}
          onChange={({ currentTarget }) => choose({ ...chosen, tariff: currentTarget.value })}
        />
      </div>
      <div data-repeatable>
        <MonthGrid
          start=""
          finish=""
          month={month}
          lastDay={last_arrival}
          columns={1}
          nights={nights}
          isArrivalFixed={false}
          onPick={() => {}}
          onMonth={(next) => choose({ ...chosen, month: next })}
        />
      </div>
      <p className={styles.legend}>
        <span>{error?.message ?? t(data?.nights === null ? TEXTS.incomplete : TEXTS.legend)}</span>
        <RulesLegend nights={nights} />
      </p>
    </div>
  );
}
