import type { Text } from '@contract/language';
import { type ReactNode, useState } from 'react';
import { isSame, type Setting } from '@contract/hotel-document';
import { asList, valueAt } from '@contract/setting-paths';
import { Choices } from '@/components/choices';
import { ReadBox } from '@/components/form/read-box';
import { unreadable } from '@/entities/settings/check';
import type { Field, FieldKind } from '@/entities/settings/form';
import { readerOf } from '@/entities/settings/readers';
import { type Texts, useT } from '@/i18n/translate';
import { blankOf, type InputProps, useEditor } from './editor';
import styles from './fields.module.css';
import { HINT_BELOW } from './text-inputs';

const TEXTS = {
  less: { ru: 'Дешевле на', en: 'Reduce by' },
  more: { ru: 'Дороже на', en: 'Increase by' },
  discount: { ru: 'Скидка', en: 'Discount' },
  surcharge: { ru: 'Наценка', en: 'Surcharge' },
  byDoors: { ru: 'Списком', en: 'By door numbers' },
  byCount: { ru: 'Только количество', en: 'Only a count' },
  doors: { ru: 'Номера на дверях', en: 'Door numbers' },
  count: { ru: 'Сколько номеров', en: 'How many rooms' },
  countHint: {
    ru: 'Без номеров дверей гость не заселится сам',
    en: 'Without door numbers, guests cannot use self check-in',
  },
} satisfies Texts;

const SIGNS: Partial<Record<FieldKind, string>> = { money: '₽', percent: '%', change: '%' };
const A_RANGE: Text = { ru: 'например, 101-110, 201', en: 'such as 101-110, 201' };
const EXAMPLES: Partial<Record<FieldKind, Text>> = { doors: A_RANGE, rooms: A_RANGE };

/** A sum, a number, a date, a time, a phone or doors. What cannot be read is kept as typed, and says why when it is left. */
export function ReadInput({ field, path, value, error, onChange }: InputProps): ReactNode {
  const editor = useEditor();
  const { language } = editor;
  const [isTyping, setTyping] = useState(false);
  const reader = readerOf(field.kind, editor);
  if (!reader) return null;
  const held = value === undefined || isSame(value, []) ? '' : value;
  const problem = held === '' ? undefined : unreadable(field, held, editor);
  const echo = held === '' || problem ? '' : reader.echo(held);
  const note = [echo !== reader.write(held) && echo, field.hint?.[language]].filter(Boolean).join(' · ');
  const unit = (field.kind === 'number' && field.unit?.[language]) || SIGNS[field.kind];
  const isSaved = isSame(value, valueAt(editor.saved, path));
  return (
    <ReadBox
      {...HINT_BELOW}
      reader={reader}
      held={held}
      label={field.label[language]}
      description={note}
      placeholder={blankOf(field, language) ?? EXAMPLES[field.kind]?.[language]}
      rightSection={unit && <span className={styles.unit}>{unit}</span>}
      rightSectionWidth={unit && `${2 + unit.length * 0.45}rem`}
      rightSectionPointerEvents="none"
      error={error ?? (isTyping || isSaved ? undefined : problem?.[language])}
      onFocus={() => setTyping(true)}
      onBlur={() => setTyping(false)}
      onChange={(next) => onChange(next === '' ? undefined : next)}
    />
  );
}

/** A phone's number pad has no minus, so the sign is a choice. */
export function ChangeInput({ field, value, onChange, ...rest }: InputProps<'change'>): ReactNode {
  const t = useT();
  const [chosen, choose] = useState(Number(value) > 0 ? 1 : -1);
  const sign = (typeof value === 'number' && Math.sign(value)) || chosen;
  // A zero that was typed stays in the box, since it may be the start of 0.5.
  const [isZeroTyped, setZeroTyped] = useState(false);
  const size = typeof value === 'number' ? (value === 0 && !isZeroTyped ? undefined : Math.abs(value)) : value;
  function change(next: Setting, by: number): void {
    choose(by);
    setZeroTyped(next === 0);
    onChange(typeof next === 'number' ? next * by || 0 : next);
  }
  return (
    <div className={styles.pair}>
      <Choices
        look="pills"
        label={t(field.label)}
        options={[
          { value: -1, label: t(TEXTS.discount) },
          { value: 1, label: t(TEXTS.surcharge) },
        ]}
        value={sign}
        onChange={(by) => change(size, by)}
      />
      <ReadInput
        {...rest}
        field={{ ...field, label: sign < 0 ? TEXTS.less : TEXTS.more }}
        value={size}
        onChange={(next) => change(next, sign)}
      />
    </div>
  );
}

export function RoomsInput({ field, value, onChange, ...rest }: InputProps<'rooms'>): ReactNode {
  const t = useT();
  const [chosen, choose] = useState<'doors' | 'count'>(typeof value === 'number' ? 'count' : 'doors');
  const [doors, keepDoors] = useState<Setting>([]);
  const way = typeof value === 'number' ? 'count' : asList(value).length > 0 ? 'doors' : chosen;
  function switchTo(next: typeof chosen): void {
    choose(next);
    if (next === 'count') keepDoors(value);
    onChange(next === 'count' ? asList(value).length || undefined : doors);
  }
  const shown: Field =
    way === 'doors'
      ? { ...field, label: TEXTS.doors }
      : { kind: 'number', key: field.key, label: TEXTS.count, hint: TEXTS.countHint };
  return (
    <div className={styles.stack}>
      <Choices
        look="pills"
        label={t(field.label)}
        options={[
          { value: 'doors', label: t(TEXTS.byDoors) },
          { value: 'count', label: t(TEXTS.byCount) },
        ]}
        value={way}
        onChange={switchTo}
      />
      <ReadInput key={way} {...rest} field={shown} value={value} onChange={onChange} />
    </div>
  );
}
