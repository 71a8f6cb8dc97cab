import { ActionIcon, Button, Menu } from '@mantine/core';
import { ArrowDown, ArrowUp, ArrowUpToLine, Copy, Ellipsis, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Setting } from '@contract/hotel-document';
import { Problem } from '@/components/problem';
import type { Field } from '@/entities/settings/form';
import { type Texts, useT } from '@/i18n/translate';
import { SECTIONS } from '@/entities/settings/sections';
import styles from './fields.module.css';

const TEXTS = {
  actions: { ru: 'Действия: {name}', en: 'Actions: {name}' },
  first: { ru: 'В начало', en: 'To the top' },
  up: { ru: 'Выше', en: 'Move up' },
  down: { ru: 'Ниже', en: 'Move down' },
  copy: { ru: 'Сделать копию', en: 'Make a copy' },
  remove: { ru: 'Удалить', en: 'Remove' },
} satisfies Texts;

export const inserted = (items: readonly Setting[], index: number, item: Setting): Setting[] => [
  ...items.slice(0, index),
  item,
  ...items.slice(index),
];

interface RowMenuProps {
  name: string;
  items: readonly Setting[];
  index: number;
  onChange: (items: Setting[]) => void;
  onCopy?: () => void;
}

export function RowMenu({ name, items, index, onChange, onCopy }: RowMenuProps): ReactNode {
  const t = useT();
  const others = items.filter((_, at) => at !== index);
  const moveTo = (place: number): void => onChange(inserted(others, place, items[index]));
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <ActionIcon variant="subtle" color="gray" aria-label={t(TEXTS.actions, { name })}>
          <Ellipsis />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {index > 1 && (
          <Menu.Item leftSection={<ArrowUpToLine />} onClick={() => moveTo(0)}>
            {t(TEXTS.first)}
          </Menu.Item>
        )}
        {index > 0 && (
          <Menu.Item leftSection={<ArrowUp />} onClick={() => moveTo(index - 1)}>
            {t(TEXTS.up)}
          </Menu.Item>
        )}
        {index < others.length && (
          <Menu.Item leftSection={<ArrowDown />} onClick={() => moveTo(index + 1)}>
            {t(TEXTS.down)}
          </Menu.Item>
        )}
        {onCopy && (
          <Menu.Item leftSection={<Copy />} onClick={onCopy}>
            {t(TEXTS.copy)}
          </Menu.Item>
        )}
        <Menu.Item color="red" leftSection={<Trash2 />} onClick={() => onChange(others)}>
          {t(TEXTS.remove)}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}

interface ListFrameProps {
  field: Field<'list' | 'texts'>;
  error: string | undefined;
  onAdd: () => void;
  children: ReactNode;
}

export function ListFrame({ field, error, onAdd, children }: ListFrameProps): ReactNode {
  const t = useT();
  const repeatsPageTitle = SECTIONS.some(({ title }) => title.ru === field.label.ru);
  return (
    <div className={styles.stack}>
      {!repeatsPageTitle && <h2 className={styles.listTitle}>{t(field.label)}</h2>}
      {field.hint && <p className={styles.hint}>{t(field.hint)}</p>}
      {error && <Problem>{error}</Problem>}
      <ul className={styles.rows} aria-label={t(field.label)}>
        {children}
      </ul>
      <Button variant="light" className={styles.add} leftSection={<Plus />} onClick={onAdd}>
        {t(field.add)}
      </Button>
    </div>
  );
}
