import type { Language } from '@contract/language';
import { Button, Input, Modal, Stack, Textarea } from '@mantine/core';
import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Setting } from '@contract/hotel-document';
import { LANGUAGES } from '@contract/language';
import type { LegalDocument } from '@contract/legal';
import { fillIn } from '@contract/placeholders';
import { asGroup, asString, withValue } from '@contract/setting-paths';
import { Choices } from '@/components/choices';
import { DialogActions } from '@/components/dialog-actions';
import { Prose } from '@/components/prose';
import { Loaded } from '@/components/states';
import { typedText } from '@/entities/settings/legal-texts';
import { type Texts, useT } from '@/i18n/translate';
import { useApi } from '@/lib/use-api';
import { type InputProps, useEditor } from './editor';
import styles from './fields.module.css';
import { HINT_BELOW, MARKDOWN_HINT } from './text-inputs';

const TEXTS = {
  ru: { ru: 'По-русски', en: 'In Russian' },
  en: { ru: 'По-английски', en: 'In English' },
  own: { ru: 'свой текст', en: 'your own text' },
  template: { ru: 'шаблон', en: 'the template' },
  view: { ru: 'Вид', en: 'View' },
  text: { ru: 'Текст', en: 'Text' },
  preview: { ru: 'Как увидит гость', en: 'As a guest sees it' },
  filled: {
    ru: 'Слова в двойных фигурных скобках заменяются данными отеля',
    en: 'Words in double braces are replaced with the hotel’s details',
  },
  reset: { ru: 'Вернуть шаблон', en: 'Use the template' },
  done: { ru: 'Готово', en: 'Done' },
} satisfies Texts;

interface LegalEditorProps {
  document: LegalDocument;
  language: Language;
  value: Setting;
  onChange: (value: Setting) => void;
}

function LegalEditor({ document, language, value, onChange }: LegalEditorProps): ReactNode {
  const [t, { hotel }] = [useT(), useEditor()];
  const [view, setView] = useState<'text' | 'preview'>('text');
  const typed = typedText(value);
  const stored = useApi(
    'GET /desk/settings/text',
    typed === undefined ? { document, language, ...(value && { path: asString(value) }) } : null,
  );
  const markdown = typed ?? stored.data?.markdown;
  if (markdown === undefined) return <Loaded reply={stored}>{() => null}</Loaded>;
  return (
    <>
      <Choices
        look="pills"
        hideLabel
        label={t(TEXTS.view)}
        options={(['text', 'preview'] as const).map((one) => ({ value: one, label: t(TEXTS[one]) }))}
        value={view}
        onChange={setView}
      />
      {view === 'text' ? (
        <Textarea
          {...HINT_BELOW}
          aria-label={t(TEXTS.text)}
          lang={language}
          description={`${t(MARKDOWN_HINT)}. ${t(TEXTS.filled)}`}
          styles={{ input: { height: '50dvh' } }}
          value={markdown}
          onChange={({ currentTarget }) => onChange({ markdown: currentTarget.value })}
        />
      ) : (
        <div lang={language}>
          <Prose markdown={fillIn(markdown, hotel, language)} />
        </div>
      )}
    </>
  );
}

export function LegalInput({ field, value, error, onChange }: InputProps<'legal'>): ReactNode {
  const t = useT();
  const [open, setOpen] = useState<Language | null>(null);
  const texts = asGroup(value);
  const change = (language: Language, text: Setting): void => onChange(withValue(texts, [language], text));
  return (
    <div className={styles.stack}>
      <h2 className={styles.listTitle}>{t(field.label)}</h2>
      <div className={styles.pair}>
        {LANGUAGES.map((language) => (
          <Button
            key={language}
            variant={texts[language] ? 'light' : 'default'}
            leftSection={<Pencil />}
            onClick={() => setOpen(language)}
          >
            {t(TEXTS[language])}: {t(texts[language] ? TEXTS.own : TEXTS.template)}
          </Button>
        ))}
      </div>
      {error && <Input.Error>{error}</Input.Error>}
      <Modal opened={open !== null} size="56rem" title={t(field.label)} onClose={() => setOpen(null)}>
        {open && (
          <Stack>
            <LegalEditor
              document={field.document}
              language={open}
              value={texts[open]}
              onChange={(text) => change(open, text)}
            />
            <DialogActions>
              {texts[open] && (
                <Button variant="default" onClick={() => change(open, undefined)}>
                  {t(TEXTS.reset)}
                </Button>
              )}
              <Button onClick={() => setOpen(null)}>{t(TEXTS.done)}</Button>
            </DialogActions>
          </Stack>
        )}
      </Modal>
    </div>
  );
}
