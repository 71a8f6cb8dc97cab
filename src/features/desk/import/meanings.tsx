import { NativeSelect } from '@mantine/core';
import { ArrowRight } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { ImportPreview } from '@contract/api/imports';
import { COLUMN_IDS, COLUMNS, SKIP } from '@contract/imports';
import { Panel } from '@/components/page';
import { STATUSES } from '@/entities/desk/status-badge';
import { type Texts, useT } from '@/i18n/translate';
import { draft } from './draft';
import styles from './import.module.css';

const TEXTS = {
  columns: { ru: 'Столбцы', en: 'Columns' },
  statuses: { ru: 'Статусы', en: 'Statuses' },
  categories: { ru: 'Категории', en: 'Categories' },
  choose: { ru: 'Выберите…', en: 'Choose…' },
  skipColumn: { ru: 'Не загружать', en: 'Leave out' },
  skipRows: { ru: 'Пропустить эти строки', en: 'Leave these rows out' },
  empty: { ru: 'Не указано', en: 'Not given' },
  noValues: { ru: 'пусто', en: 'empty' },
  rows: {
    ru: '{n, plural, one {# строка} few {# строки} other {# строк}}',
    en: '{n, plural, one {# row} other {# rows}}',
  },
} satisfies Texts;

interface Option {
  value: string;
  label: string;
}

interface MeaningsProps {
  list: 'columns' | 'statuses' | 'categories';
  items: { text: string; about: string; meaning: string | null; doubt?: string | null }[];
  options: Option[];
  /** An answer shows at once, though the server has yet to say what follows from it. */
  isChecking: boolean;
}

/** The file's words, each beside what it is taken to mean. */
const Meanings = observer(function Meanings({ list, items, options, isChecking }: MeaningsProps): ReactNode {
  const t = useT();
  if (items.length === 0) return null;
  const skip = { value: SKIP, label: t(list === 'columns' ? TEXTS.skipColumn : TEXTS.skipRows) };
  return (
    <Panel title={t(TEXTS[list])}>
      <ul className={styles.meanings}>
        {items.map(({ text, about, doubt, ...item }) => {
          const meaning = (isChecking ? draft.answerTo(list, text) : undefined) ?? item.meaning;
          const name = text || t(TEXTS.empty);
          const unanswered = meaning === null ? [{ value: '', label: t(TEXTS.choose), disabled: true }] : [];
          return (
            <li key={text} data-open={meaning === null || undefined} data-skipped={meaning === SKIP || undefined}>
              <p>
                <strong>{name}</strong>
                <small>{about}</small>
              </p>
              <ArrowRight />
              <NativeSelect
                aria-label={name}
                value={meaning ?? ''}
                data={[...unanswered, skip, ...options]}
                onChange={({ currentTarget }) => draft.answer(list, text, currentTarget.value)}
              />
              {doubt && meaning === null && <p className={styles.doubt}>{doubt}</p>}
            </li>
          );
        })}
      </ul>
    </Panel>
  );
});

interface PartProps {
  preview: ImportPreview;
  isChecking: boolean;
}

export function ColumnMeanings({ preview, isChecking }: PartProps): ReactNode {
  const t = useT();
  const options = COLUMN_IDS.map((value) => ({ value, label: t(COLUMNS[value]) }));
  return (
    <Meanings
      list="columns"
      items={preview.columns.map((column) => ({ ...column, about: column.samples.join(' · ') || t(TEXTS.noValues) }))}
      options={options.sort((a, b) => a.label.localeCompare(b.label))}
      isChecking={isChecking}
    />
  );
}

export function ValueMeanings({ preview, isChecking }: PartProps): ReactNode {
  const t = useT();
  const options = {
    categories: preview.hotel_categories.map(({ id, name }) => ({ value: id, label: name })),
    statuses: Object.entries(STATUSES).map(([value, { name }]) => ({ value, label: t(name) })),
  };
  return (['categories', 'statuses'] as const).map((list) => (
    <Meanings
      key={list}
      list={list}
      items={preview[list].map((value) => ({ ...value, about: t(TEXTS.rows, { n: value.rows }) }))}
      options={options[list]}
      isChecking={isChecking}
    />
  ));
}
