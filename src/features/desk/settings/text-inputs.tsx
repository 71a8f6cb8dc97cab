import type { Text } from '@contract/language';
import { ActionIcon, Button, ColorInput, Textarea } from '@mantine/core';
import { LockKeyhole } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isGroup, KEPT_SECRET, type Setting } from '@contract/hotel-document';
import { asGroup, asString, groupsAt, valueAt } from '@contract/setting-paths';
import { Callout } from '@/components/callout';
import { TextBox } from '@/components/form/text-box';
import { type Texts, useT } from '@/i18n/translate';
import { blankOf, type InputProps, useEditor } from './editor';
import styles from './fields.module.css';

const TEXTS = {
  english: { ru: '{label} — по-английски', en: '{label} in English' },
  addEnglish: { ru: '{label}: добавить перевод на английский', en: '{label}: add an English version' },
  asAbove: { ru: 'Без перевода гости увидят основной текст', en: 'Without it, guests see the main text' },
  secretKept: { ru: 'Ссылка сохранена и больше не показывается', en: 'The address is saved, and is not shown again' },
  onServer: { ru: 'Ссылка задана на сервере', en: 'The address is set on the server' },
  secretHint: {
    ru: 'Её выдаёт площадка. После сохранения она будет скрыта',
    en: 'The site gives it to you. Once saved, it is hidden',
  },
  secretLost: {
    ru: 'В резервной копии ссылок нет. Вставьте её заново',
    en: 'A backup holds no addresses. Paste it again',
  },
  emptyRemoves: {
    ru: 'Если оставить поле пустым, прежняя ссылка удалится',
    en: 'If this stays empty, the old address is removed',
  },
  replace: { ru: 'Заменить', en: 'Replace' },
  keep: { ru: 'Оставить прежнюю', en: 'Keep the old one' },
} satisfies Texts;

export const MARKDOWN_HINT: Text = {
  ru: 'Пустая строка начинает абзац. Разметка: **жирный**, ##\u00a0заголовок, -\u00a0пункт списка',
  en: 'An empty line begins a paragraph. Marks: **bold**, ##\u00a0heading, -\u00a0list item',
};

/** A hint stands under its box, so that boxes side by side stay level. */
export const HINT_BELOW = {
  inputWrapperOrder: ['label', 'input', 'description', 'error'] as ('label' | 'input' | 'description' | 'error')[],
  classNames: { description: styles.note, error: styles.note },
};

interface TwoLanguagesProps {
  label: string;
  hideLabel?: boolean;
  hint?: string;
  placeholder?: string;
  rows?: number;
  value: Setting;
  error?: string;
  onChange: (value: Setting) => void;
}

/** A text, and its English if it has any. */
export function TwoLanguages({
  label,
  hideLabel,
  hint,
  placeholder,
  rows,
  value,
  error,
  onChange,
}: TwoLanguagesProps): ReactNode {
  const t = useT();
  const [ru, en] = isGroup(value) ? [asString(value.ru), asString(value.en)] : [asString(value), ''];
  const [isAsked, setAsked] = useState(false);
  const [wasTranslated, setTranslated] = useState(false);
  if (en !== '' && !wasTranslated) setTranslated(true);
  const hasEnglish = isAsked || wasTranslated;
  const change = (main: string, english: string): void =>
    onChange(english === '' ? main || undefined : { ...(main && { ru: main }), en: english });

  const box = (name: string, text: string, write: (typed: string) => void, rest: object): ReactNode => {
    const shared = {
      ...HINT_BELOW,
      [hideLabel ? 'aria-label' : 'label']: name,
      value: text,
      spellCheck: true,
      ...rest,
    };
    return rows ? (
      <Textarea
        {...shared}
        autosize
        minRows={rows}
        maxRows={16}
        onChange={({ currentTarget }) => write(currentTarget.value)}
      />
    ) : (
      <TextBox {...shared} autoComplete="off" onChange={write} />
    );
  };
  const addEnglish = (
    <ActionIcon
      variant="subtle"
      className={styles.language}
      aria-label={t(TEXTS.addEnglish, { label })}
      onClick={() => setAsked(true)}
    >
      +EN
    </ActionIcon>
  );
  return (
    <div className={styles.languages}>
      {box(label, ru, (typed) => change(typed, en), {
        error,
        placeholder,
        description: hint,
        rightSection: !hasEnglish && addEnglish,
        rightSectionWidth: hasEnglish ? undefined : 'calc(var(--target) + 0.4rem)',
      })}
      {hasEnglish &&
        box(t(TEXTS.english, { label }), en, (typed) => change(ru, typed), {
          autoFocus: isAsked,
          placeholder: t(TEXTS.asAbove),
          rightSection: <span className={styles.english}>EN</span>,
          rightSectionPointerEvents: 'none',
        })}
    </div>
  );
}

export function TextInput({ field, value, error, onChange }: InputProps<'text'>): ReactNode {
  const { language } = useEditor();
  const hint = field.size === 'markdown' ? MARKDOWN_HINT : field.hint;
  return (
    <TwoLanguages
      label={field.label[language]}
      hint={hint?.[language]}
      placeholder={blankOf(field, language)}
      rows={field.size && { long: 2, markdown: 5 }[field.size]}
      {...{ value, error, onChange }}
    />
  );
}

export function LineInput({ field, value, error, onChange }: InputProps<'line'>): ReactNode {
  const { language } = useEditor();
  return (
    <TextBox
      {...HINT_BELOW}
      kind={field.input}
      autoComplete="off"
      label={field.label[language]}
      description={field.hint?.[language]}
      placeholder={blankOf(field, language)}
      value={asString(value)}
      error={error}
      onChange={(typed) => onChange(typed.trim() === '' ? undefined : typed)}
    />
  );
}

const SWATCHES = ['#1f4b43', '#1d3f66', '#5b2a4a', '#7a3b1d', '#8a2432', '#3d4a1f', '#2f3437'];

export function ColourInput({ field, value, error, onChange }: InputProps<'colour'>): ReactNode {
  const { language } = useEditor();
  return (
    <ColorInput
      {...HINT_BELOW}
      size="md"
      label={field.label[language]}
      description={field.hint?.[language]}
      swatches={SWATCHES}
      withEyeDropper={false}
      fixOnBlur={false}
      value={asString(value)}
      error={error}
      onChange={(colour) => onChange(colour || undefined)}
    />
  );
}

/** A feed's address. Once it is saved, the server never gives it back. */
export function SecretInput({ field, path, value, error, onChange }: InputProps<'secret'>): ReactNode {
  const [t, { hotel, saved, lostListings }] = [useT(), useEditor()];
  const { id, urlEnv } = asGroup(valueAt(hotel, path.slice(0, -1)));
  const wasKept = groupsAt(saved, 'channels')
    .flatMap((channel) => groupsAt(channel, 'listings'))
    .some((listing) => listing.id === id && listing.url === KEPT_SECRET);
  const isLost = urlEnv === undefined && lostListings.includes(id);
  if (!isLost && (urlEnv !== undefined || value === KEPT_SECRET)) {
    return (
      <Callout
        icon={LockKeyhole}
        title={t(urlEnv ? TEXTS.onServer : TEXTS.secretKept)}
        actions={
          !urlEnv && (
            <Button variant="default" size="sm" onClick={() => onChange(undefined)}>
              {t(TEXTS.replace)}
            </Button>
          )
        }
      >
        {error}
      </Callout>
    );
  }
  const hint = isLost ? TEXTS.secretLost : wasKept && value === undefined ? TEXTS.emptyRemoves : TEXTS.secretHint;
  // Left empty, a lost address is still asked for, and its listing keeps its nights.
  const blank = isLost ? KEPT_SECRET : undefined;
  return (
    <>
      <TextBox
        {...HINT_BELOW}
        kind="email"
        autoComplete="off"
        label={t(field.label)}
        description={t(hint)}
        value={value === KEPT_SECRET ? '' : asString(value)}
        error={error}
        onChange={(typed) => onChange(typed || blank)}
      />
      {wasKept && !isLost && (
        <Button variant="subtle" size="sm" onClick={() => onChange(KEPT_SECRET)}>
          {t(TEXTS.keep)}
        </Button>
      )}
    </>
  );
}
