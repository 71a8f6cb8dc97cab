import type { Text } from '@contract/language';
import { ListChecks } from 'lucide-react';
import { Button, Modal, Stack } from '@mantine/core';
import { observer } from 'mobx-react-lite';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import type { Settings } from '@contract/api/settings';
import { stepsOf, valueAt } from '@contract/setting-paths';
import { fieldName } from '@contract/validation';
import { ActionBar } from '@/components/action-bar';
import { DialogActions } from '@/components/dialog-actions';
import { Problem } from '@/components/problem';
import { hasUploads } from '@/entities/photos/uploads';
import type { Merge, SettingsDraft } from '@/entities/settings/draft';
import { addressOfPlace, placeOf } from '@/entities/settings/places';
import { trailOf } from '@/entities/settings/words';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { ApiError } from '@/lib/api-error';
import { notices } from '@/lib/notices';
import { useAction } from '@/lib/use-action';
import { EditList } from './edit-list';
import { useEditor } from './editor';
import styles from './settings.module.css';

const TEXTS = {
  changes: { ru: 'Изменений: {n}', en: 'Changes: {n}' },
  unsaved: { ru: 'Ещё не сохранено', en: 'Not saved yet' },
  discard: { ru: 'Отменить все', en: 'Discard them all' },
  saved: { ru: 'Сохранено. Гости уже видят изменения', en: 'Saved. Guests already see the changes' },
  refused: { ru: 'Не сохранено: исправьте отмеченное', en: 'Not saved: please correct the highlighted fields' },
  toMend: { ru: 'Чтобы сохранить, исправьте:', en: 'To save, correct these:' },
  mergeTitle: { ru: 'Настройки изменил кто-то ещё', en: 'Someone else has changed the settings' },
  merged: {
    ru: 'Ничего не потеряно: их изменения добавлены к вашим. Проверьте и сохраните ещё раз.',
    en: 'Nothing is lost: their changes have been added to yours. Check them, and save again.',
  },
  theirs: { ru: 'Их изменения', en: 'Their changes' },
  overruled: { ru: 'Это меняли и вы. Останется ваш вариант', en: 'You changed these too. Yours will stay' },
  review: { ru: 'Проверить', en: 'Review them' },
  saveBoth: { ru: 'Сохранить вместе', en: 'Save both' },
} satisfies Texts;

/** What stands in the way of a save, with a link to each field. */
export function ProblemList(): ReactNode {
  const [t, editor] = [useT(), useEditor()];
  if (editor.problems.length === 0) return null;
  return (
    <Problem>
      <strong>{t(TEXTS.toMend)}</strong>
      <ul className={styles.problems}>
        {editor.problems.map(({ field, message }) => {
          const place = placeOf(stepsOf(field));
          if (!place) return <li key={field}>{message}</li>;
          const trail = trailOf(
            place,
            place.items.map(({ path }) => valueAt(editor.hotel, path)),
            editor,
          );
          return (
            <li key={field}>
              <Link to={addressOfPlace(editor.hotel, place)}>
                {trail} › {t(place.field.label)}
              </Link>
            </li>
          );
        })}
      </ul>
    </Problem>
  );
}

function MergeReport({ merge: { message, theirs, overruled } }: { merge: Merge }): ReactNode {
  const t = useT();
  return (
    <>
      <p>
        {message}. {t(TEXTS.merged)}
      </p>
      {Object.entries({ theirs, overruled }).map(
        ([name, edits]) =>
          edits.length > 0 && (
            <section key={name}>
              <h3>{t(name === 'theirs' ? TEXTS.theirs : TEXTS.overruled)}</h3>
              <EditList edits={edits} />
            </section>
          ),
      )}
    </>
  );
}

export const SaveBar = observer(function SaveBar({
  draft,
  onLatest,
}: {
  draft: SettingsDraft;
  onLatest: (settings: Settings) => void;
}): ReactNode {
  const [t, editor, navigate, isUploading] = [useT(), useEditor(), useNavigate(), hasUploads()];
  const [isListOpen, setListOpen] = useState(false);
  const [merge, setMerge] = useState<Merge | null>(null);

  async function send(): Promise<void> {
    notices.withdraw(TEXTS.refused);
    const outcome = await draft.save(editor).catch((error: unknown) => {
      if (error instanceof ApiError) notices.error(error.message);
      throw error;
    });
    setMerge(outcome.merge ?? null);
    setListOpen(false);
    if (outcome.latest) onLatest(outcome.latest);
    const [first] = outcome.problems ?? [];
    if (outcome.merge) return;
    if (!first) return notices.success(TEXTS.saved);
    notices.error(TEXTS.refused);
    const place = placeOf(stepsOf(first.field));
    if (!place) return;
    const isHere = document.querySelector(`[data-field="${fieldName(place.path)}"]`) !== null;
    await navigate(addressOfPlace(editor.hotel, place), { replace: isHere });
  }
  const save = useAction(send);
  const saveButton = (label: Text): ReactNode => (
    <Button loading={save.isBusy} disabled={isUploading} onClick={() => save.run()}>
      {t(label)}
    </Button>
  );

  if (editor.edits.length === 0) return null;
  return (
    <>
      <Modal opened={isListOpen} title={t(TEXTS.unsaved)} onClose={() => setListOpen(false)}>
        <Stack gap="lg">
          <EditList edits={editor.edits} />
          <DialogActions>
            <Button
              variant="light"
              color="red"
              onClick={() => {
                setListOpen(false);
                draft.keep(null);
              }}
            >
              {t(TEXTS.discard)}
            </Button>
            {saveButton(COMMON.save)}
          </DialogActions>
        </Stack>
      </Modal>
      <Modal opened={merge !== null} title={t(TEXTS.mergeTitle)} onClose={() => setMerge(null)}>
        <Stack gap="lg">
          {merge && <MergeReport merge={merge} />}
          <DialogActions>
            <Button variant="default" onClick={() => setMerge(null)}>
              {t(TEXTS.review)}
            </Button>
            {saveButton(TEXTS.saveBoth)}
          </DialogActions>
        </Stack>
      </Modal>
      <ActionBar
        summary={
          <Button
            variant="subtle"
            className={styles.changes}
            leftSection={<ListChecks />}
            onClick={() => setListOpen(true)}
          >
            {t(TEXTS.changes, { n: editor.edits.length })}
          </Button>
        }
      >
        {saveButton(COMMON.save)}
      </ActionBar>
    </>
  );
});
