import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { Setting } from '@contract/hotel-document';
import { asGroup, asList, asString, type Path, stepsOf, valueAt } from '@contract/setting-paths';
import { fieldName } from '@contract/validation';
import { Panel } from '@/components/page';
import { PhotoField, PhotosField } from '@/entities/photos/photo-field';
import { hasPlace } from '@/entities/settings/check';
import { type Block, type Field, type FieldKind, fieldsOf } from '@/entities/settings/form';
import { emptyOf } from '@/entities/settings/items';
import { placeOf } from '@/entities/settings/places';
import { useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { type Editor, type InputProps, useEditor } from './editor';
import { ChoiceInput, ChoicesInput, PartInput, SwitchInput } from './choice-inputs';
import styles from './fields.module.css';
import { LegalInput } from './legal-input';
import { ListInput, TextsInput } from './list-inputs';
import { ChangeInput, ReadInput, RoomsInput } from './read-inputs';
import { ColourInput, LineInput, SecretInput, TextInput } from './text-inputs';

/** The rest take a whole line. */
const NARROW: readonly FieldKind[] = [
  'line',
  'number',
  'choice',
  'phone',
  'money',
  'percent',
  'time',
  'day',
  'season',
  'colour',
];

function InputOf({ field, ...props }: InputProps): ReactNode {
  const [{ hotel, language }, { sandbox }] = [useEditor(), useHotel()];
  const { path, value, error, onChange } = props;
  const label = field.label[language];
  switch (field.kind) {
    case 'text':
      return <TextInput field={field} {...props} />;
    case 'texts':
      return <TextsInput field={field} {...props} />;
    case 'line':
      return <LineInput field={field} {...props} />;
    case 'colour':
      return <ColourInput field={field} {...props} />;
    case 'secret':
      return <SecretInput field={field} {...props} />;
    case 'legal':
      return <LegalInput field={field} {...props} />;
    case 'choice':
      return <ChoiceInput field={field} {...props} />;
    case 'choices':
      return <ChoicesInput field={field} {...props} />;
    case 'switch':
      return (
        <SwitchInput
          field={field}
          {...props}
          value={value ?? field.assumed?.(asGroup(valueAt(hotel, path.slice(0, -1))), sandbox)}
        />
      );
    case 'part':
      return <PartInput field={field} {...props} />;
    case 'change':
      return <ChangeInput field={field} {...props} />;
    case 'rooms':
      return <RoomsInput field={field} {...props} />;
    case 'photo':
      return <PhotoField {...{ label, error, onChange }} value={asString(value) || undefined} />;
    case 'photos':
      return <PhotosField {...{ label, error, onChange }} value={asList(value).map(asString)} />;
    case 'list':
      return <ListInput field={field} {...props} formOf={(at) => <Fields fields={fieldsOf(field.blocks)} at={at} />} />;
    default:
      return <ReadInput field={field} {...props} />;
  }
}

function errorAt({ problems }: Editor, path: Path): string | undefined {
  const own = problems.filter(({ field }) => fieldName(placeOf(stepsOf(field))?.path ?? []) === fieldName(path));
  return [...new Set(own.map(({ message }) => message))].join('. ') || undefined;
}

function shownOf(fields: readonly Field[], at: Path, editor: Editor): Field[] {
  return fields.filter(({ key, when }) => {
    const path = [...at, ...stepsOf(key)];
    return hasPlace(editor.hotel, path) && (!when || when(asGroup(valueAt(editor.hotel, at))) || errorAt(editor, path));
  });
}

function Fields({ fields, at }: { fields: readonly Field[]; at: Path }): ReactNode {
  const [t, editor, { features }] = [useT(), useEditor(), useHotel()];
  const { hotel, today } = editor;
  const facts = {
    hotel,
    today,
    group: asGroup(valueAt(hotel, at)),
    takesPayments: features.includes('online-payment'),
  };
  return (
    <div className={styles.fields}>
      {shownOf(fields, at, editor).map((field) => {
        const path = [...at, ...stepsOf(field.key)];
        const value = valueAt(hotel, path);
        const caution = field.caution?.({ ...facts, value });
        function change(next: Setting): void {
          editor.set(path, next ?? emptyOf(field));
          for (const key of field.drops ?? []) editor.set([...at, key], undefined);
        }
        return (
          <div
            key={field.key}
            data-field={fieldName(path)}
            data-kind={field.kind}
            data-narrow={(NARROW.includes(field.kind) && !field.wide) || undefined}
          >
            <InputOf field={field} path={path} value={value} error={errorAt(editor, path)} onChange={change} />
            {caution && <output className={styles.caution}>{t(caution)}</output>}
          </div>
        );
      })}
    </div>
  );
}

/** The form of a section, or of the item at `at`. */
export function Blocks({ blocks, at }: { blocks: readonly Block[]; at: Path }): ReactNode {
  const [t, editor, [query]] = [useT(), useEditor(), useSearchParams()];
  return blocks.map(({ title, hint, folded, fields }, index) => {
    if (shownOf(fields, at, editor).length === 0) return null;
    const body = (
      <>
        {hint && <p className={styles.hint}>{t(hint)}</p>}
        <Fields fields={fields} at={at} />
      </>
    );
    if (!folded)
      return (
        <Panel key={index} title={title && t(title)} className={styles.block}>
          {body}
        </Panel>
      );
    const isWanted = fields.some(({ key }) => query.get('field') === fieldName([...at, ...stepsOf(key)]));
    return (
      <Panel key={index} className={styles.block}>
        <details className={styles.folded} open={isWanted}>
          <summary>
            {title && t(title)}
            <ChevronDown />
          </summary>
          {body}
        </details>
      </Panel>
    );
  });
}
