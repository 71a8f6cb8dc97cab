import { Input, NativeSelect, Switch } from '@mantine/core';
import { Check } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import type { Setting } from '@contract/hotel-document';
import { asList, asString, type Path, startsWith, stepsOf, valueAt } from '@contract/setting-paths';
import { type Field, fieldsOf, type Option } from '@/entities/settings/form';
import { newGroup } from '@/entities/settings/items';
import { placeOf } from '@/entities/settings/places';
import { type Texts, useLanguage, useT } from '@/i18n/translate';
import { Kept } from '@/lib/kept';
import { blankOf, type InputProps, useEditor } from './editor';
import styles from './fields.module.css';
import { HINT_BELOW } from './text-inputs';

const TEXTS = {
  choose: { ru: 'Выберите…', en: 'Choose…' },
  gone: { ru: 'Удалено: {name}', en: 'Removed: {name}' },
} satisfies Texts;

/** What was chosen and has since been removed stays in view, so that nothing changes unseen. */
function useOptions({ options }: Field<'choice' | 'choices'>, chosen: readonly Setting[]): Option[] {
  const [t, editor] = [useT(), useEditor()];
  const present = options(editor);
  const gone = chosen.filter((value) => !present.some((option) => option.value === value)).map(asString);
  const labelOf = (value: string): string => {
    const earlier = options({ ...editor, hotel: editor.saved }).find((option) => option.value === value);
    return earlier ? t(TEXTS.gone, { name: earlier.label }) : value;
  };
  return [...present, ...gone.map((value) => ({ value, label: labelOf(value) }))];
}

export function ChoiceInput({ field, value, error, onChange }: InputProps<'choice'>): ReactNode {
  const [t, language] = [useT(), useLanguage()];
  const options = useOptions(field, value === undefined ? [] : [value]);
  const none =
    field.optional || value === undefined ? [{ value: '', label: blankOf(field, language) ?? t(TEXTS.choose) }] : [];
  return (
    <NativeSelect
      {...HINT_BELOW}
      label={t(field.label)}
      description={field.hint?.[language]}
      data={[
        ...none,
        ...new Map(
          options
            .filter((option) => option.value !== '')
            .map((option) => [option.value, { ...option, value: String(option.value) }]),
        ).values(),
      ]}
      value={asString(value)}
      error={error}
      onChange={({ currentTarget }) =>
        onChange(
          options.find((option) => currentTarget.value !== '' && String(option.value) === currentTarget.value)?.value,
        )
      }
    />
  );
}

function Tick({ label, checked, onChange }: { label: string; checked: boolean; onChange: () => void }): ReactNode {
  return (
    <label className={styles.tick}>
      <input type="checkbox" className="covering-input" checked={checked} onChange={onChange} />
      {checked && <Check />}
      {label}
    </label>
  );
}

export function ChoicesInput({ field, value, error, onChange }: InputProps<'choices'>): ReactNode {
  const [language, id] = [useLanguage(), useId()];
  const chosen = asList(value);
  const options = useOptions(field, chosen);
  const blank = blankOf(field, language);
  function toggle({ value: one }: Option): void {
    const next = options.map((option) => option.value).filter((other) => chosen.includes(other) !== (other === one));
    onChange(next.length > 0 ? next : undefined);
  }
  return (
    <Input.Wrapper
      {...HINT_BELOW}
      labelElement="div"
      labelProps={{ id }}
      label={field.label[language]}
      description={field.hint?.[language]}
      error={error}
    >
      <fieldset aria-labelledby={id} className={styles.ticks}>
        {blank && <Tick label={blank} checked={chosen.length === 0} onChange={() => onChange(undefined)} />}
        {options.map((option) => (
          <Tick
            key={option.value}
            label={option.label}
            checked={chosen.includes(option.value)}
            onChange={() => toggle(option)}
          />
        ))}
      </fieldset>
    </Input.Wrapper>
  );
}

export function SwitchInput({ field, value, error, onChange }: Omit<InputProps, 'path'>): ReactNode {
  const language = useLanguage();
  return (
    <Switch
      classNames={{ label: styles.switchLabel, description: styles.switchHint }}
      label={field.label[language]}
      description={field.hint?.[language]}
      checked={Boolean(value)}
      error={error}
      onChange={({ currentTarget }) => onChange(currentTarget.checked)}
    />
  );
}

/** What a part held when it was switched off, in case it is switched on again. */
const putAside = new Kept<Record<string, Setting>>('settings-parts');

export function PartInput({ field, path, value, error, onChange }: InputProps<'part'>): ReactNode {
  const { saved } = useEditor();
  function toggle(isOn: Setting): void {
    if (isOn) return onChange(putAside.read()?.[field.key] ?? valueAt(saved, path) ?? newPart(path));
    putAside.write({ ...putAside.read(), [field.key]: value });
    onChange(undefined);
  }
  return <SwitchInput {...{ field, value, error }} onChange={toggle} />;
}

function newPart(path: Path): Setting {
  const own = fieldsOf(placeOf(path)?.section.blocks ?? []).filter(
    ({ kind, key }) => kind !== 'part' && startsWith(stepsOf(key), path),
  );
  return valueAt(newGroup(own), path);
}
