import { ImageOff } from 'lucide-react';
import { Button } from '@mantine/core';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import type { Setting, SettingGroup } from '@contract/hotel-document';
import { mediaPath } from '@contract/pictures';
import { asGroup, asList, asString, type Path, startsWith, stepsOf, textIn, withValue } from '@contract/setting-paths';
import { fieldName } from '@contract/validation';
import { Picture } from '@/components/picture';
import { fieldsOf } from '@/entities/settings/form';
import { copyOf, newItem } from '@/entities/settings/items';
import { addressOf, placeOf } from '@/entities/settings/places';
import { factsOf, titleOf } from '@/entities/settings/words';
import { type Texts, useT } from '@/i18n/translate';
import { type InputProps, useEditor } from './editor';
import { Mark } from './mark';
import styles from './fields.module.css';
import { inserted, ListFrame, RowMenu } from './list-parts';
import { TwoLanguages } from './text-inputs';

const TEXTS = {
  removed: { ru: 'Удалится после сохранения', en: 'Will be removed when you save' },
  putBack: { ru: 'Вернуть', en: 'Put back' },
  putBackNamed: { ru: 'Вернуть: {name}', en: 'Put back: {name}' },
} satisfies Texts;

/** Gives a row that has just been added the focus. */
function focusFirst(row: HTMLElement | null): void {
  row?.querySelector<HTMLElement>('input, textarea, select')?.focus();
}

export function TextsInput({ field, value, error, onChange }: InputProps<'texts'>): ReactNode {
  const { language } = useEditor();
  const texts = asList(value);
  const [added, setAdded] = useState(-1);
  function add(): void {
    setAdded(texts.length);
    onChange([...texts, '']);
  }
  return (
    <ListFrame field={field} error={error} onAdd={add}>
      {texts.map((text, index) => {
        const label = `${field.label[language]}, ${index + 1}`;
        return (
          <li key={index} ref={index === added ? focusFirst : undefined} className={styles.textRow}>
            <TwoLanguages
              hideLabel
              label={label}
              value={text}
              onChange={(next) => onChange(withValue(texts, [index], next ?? ''))}
            />
            <RowMenu name={textIn(text, language) || label} items={texts} index={index} onChange={onChange} />
          </li>
        );
      })}
    </ListFrame>
  );
}

/** Saved items that the draft has removed. Each can come back by itself, as when the server will not let it go. */
function RemovedRows({ field, path, value, onChange }: InputProps<'list'>): ReactNode {
  const [t, editor] = [useT(), useEditor()];
  const removed = editor.edits.flatMap(({ path: at, before, after }) => {
    if (after !== undefined || !startsWith(at, path)) return [];
    if (at.length === path.length) return asList(before).map((item, index) => ({ item, index }));
    return at.length === path.length + 1 ? [{ item: before, index: Number(at.at(-1)) }] : [];
  });
  return removed.map(({ item, index }) => {
    const name = titleOf(field, item, editor);
    return (
      <li key={index} className={styles.removed}>
        <span className={styles.words}>
          <s>{name}</s>
          <small>{t(TEXTS.removed)}</small>
        </span>
        <Button
          variant="default"
          size="sm"
          aria-label={t(TEXTS.putBackNamed, { name })}
          onClick={() => onChange(inserted(asList(value), index, item))}
        >
          {t(TEXTS.putBack)}
        </Button>
      </li>
    );
  });
}

interface ListInputProps extends InputProps<'list'> {
  /** The form of an item that is edited in its row. */
  formOf: (path: Path) => ReactNode;
}

export function ListInput({ formOf, ...props }: ListInputProps): ReactNode {
  const { field, path, value, error } = props;
  const [editor, navigate] = [useEditor(), useNavigate()];
  const [added, setAdded] = useState(-1);
  const items = asList(value);
  const section = placeOf(path)?.section;
  if (!section) return null;
  const change = (next: Setting[]): void => props.onChange(next.length > 0 ? next : undefined);
  const hasPictures = fieldsOf(field.blocks).some(({ kind }) => kind === 'photo' || kind === 'photos');

  const add = (item: SettingGroup, index: number): void => {
    const next = inserted(items, index, item);
    change(next);
    if (field.inline) return setAdded(index);
    const first = [...path, index, ...stepsOf(fieldsOf(field.blocks)[0]?.key ?? '')];
    void navigate(addressOf(asGroup(withValue(editor.hotel, path, next)), section, [...path, index], first));
  };

  return (
    <ListFrame field={field} error={error} onAdd={() => add(newItem(field), items.length)}>
      {items.map(asGroup).map((item, index) => {
        const [at, name, key] = [[...path, index], titleOf(field, item, editor), asString(item.id ?? index)];
        const menu = (
          <RowMenu {...{ name, items, index }} onChange={change} onCopy={() => add(copyOf(field, item), index + 1)} />
        );
        if (field.inline) {
          return (
            <li key={key} ref={index === added ? focusFirst : undefined} className={styles.formRow}>
              {formOf(at)}
              {menu}
            </li>
          );
        }
        const picture = asString(item.picture ?? asList(item.photos)[0]);
        return (
          <li key={key} className={styles.row} data-field={fieldName(at)}>
            <Link to={addressOf(editor.hotel, section, at)}>
              {hasPictures &&
                (picture ? (
                  <Picture src={mediaPath(picture)} className={styles.thumb} />
                ) : (
                  <span className={styles.thumb}>
                    <ImageOff />
                  </span>
                ))}
              <span className={styles.words}>
                <strong>{name}</strong> <small>{factsOf(field, item, editor)}</small>
                <Mark covers={(other) => startsWith(other, at)} />
              </span>
              <ChevronRight />
            </Link>
            {menu}
          </li>
        );
      })}
      <RemovedRows {...props} />
    </ListFrame>
  );
}
