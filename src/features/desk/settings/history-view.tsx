import { Badge, Button } from '@mantine/core';
import { Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { PastRevision } from '@contract/api/settings';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Page, Panel } from '@/components/page';
import { Loaded } from '@/components/states';
import { Sheet } from '@/entities/settings/sheet';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { isRefusal } from '@/lib/api-error';
import { randomKey } from '@/lib/idempotency';
import { notices } from '@/lib/notices';
import { refresh, useApi } from '@/lib/use-api';
import { HISTORY } from './directory';
import { EditList } from './edit-list';
import { useEditor } from './editor';
import styles from './settings.module.css';

const TEXTS = {
  version: { ru: 'Версия {n}', en: 'Revision {n}' },
  present: { ru: 'Действует сейчас', en: 'In force' },
  file: { ru: 'из файла отеля', en: 'from the hotel’s file' },
  copy: { ru: 'перенос из пробного отеля', en: 'copied from a trial' },
  restoredFrom: { ru: 'возврат к версии {n}', en: 'going back to revision {n}' },
  first: { ru: 'Первоначальные настройки', en: 'The first settings' },
  unseen: {
    ru: 'Изменены только скрытые ссылки, или всё осталось как было',
    en: 'Only hidden addresses were changed, or nothing was',
  },
  files: { ru: 'Заменены изображения или документы: {n}', en: 'Pictures or texts replaced: {n}' },
  all: { ru: 'Показать все: {n}', en: 'Show all {n}' },
  earlier: { ru: 'Показать более ранние', en: 'Show earlier ones' },
  restore: { ru: 'Вернуть эту версию', en: 'Restore this revision' },
  restoreTitle: { ru: 'Вернуть версию {n}?', en: 'Restore revision {n}?' },
  restoreText: {
    ru: 'Все настройки станут такими, какими были {when}. Брони и заказы не изменятся, а нынешняя версия останется в истории.',
    en: 'All settings will be as they were on {when}. Bookings and orders stay as they are, and the current revision stays in the history.',
  },
  draftStays: {
    ru: 'Ваши несохранённые изменения останутся в черновике.',
    en: 'Your unsaved changes stay in your draft.',
  },
  confirm: { ru: 'Вернуть', en: 'Restore' },
  restored: { ru: 'Версия {n} снова действует', en: 'Revision {n} is in force again' },
} satisfies Texts;

const FIRST_EDITS = 6;

function Revision({
  past,
  isPresent,
  onRestore,
}: {
  past: PastRevision;
  isPresent: boolean;
  onRestore: () => void;
}): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const [isWhole, setWhole] = useState(false);
  const { revision, at, who, source, restored_from, edits, changed_files } = past;
  const how =
    restored_from !== null
      ? t(TEXTS.restoredFrom, { n: restored_from })
      : (source === 'file' || source === 'copy') && t(TEXTS[source]);
  return (
    <Panel
      title={
        <>
          {t(TEXTS.version, { n: revision })}{' '}
          <small className={styles.byline}>{[format.instant(at), who, how].filter(Boolean).join(' · ')}</small>
        </>
      }
      actions={
        isPresent ? (
          <Badge color="green">{t(TEXTS.present)}</Badge>
        ) : (
          <Button variant="default" size="sm" leftSection={<Undo2 />} onClick={onRestore}>
            {t(TEXTS.restore)}
          </Button>
        )
      }
    >
      {edits.length > 0 && <EditList edits={isWhole ? edits : edits.slice(0, FIRST_EDITS)} />}
      {changed_files.length > 0 && <p>{t(TEXTS.files, { n: changed_files.length })}</p>}
      {edits.length + changed_files.length === 0 && <p>{t(revision === 1 ? TEXTS.first : TEXTS.unseen)}</p>}
      {!isWhole && edits.length > FIRST_EDITS && (
        <Button variant="subtle" className={styles.toList} onClick={() => setWhole(true)}>
          {t(TEXTS.all, { n: edits.length })}
        </Button>
      )}
    </Panel>
  );
}

interface RevisionsProps {
  before?: number;
  present: number;
  onRestore: (past: PastRevision) => void;
}

function Revisions({ before, present, onRestore }: RevisionsProps): ReactNode {
  const t = useT();
  const reply = useApi('GET /desk/settings/history', { before });
  const [hasEarlier, setEarlier] = useState(false);
  return (
    <Loaded reply={reply}>
      {({ revisions, has_more }) => (
        <>
          {revisions.map((past) => (
            <Revision
              key={past.revision}
              past={past}
              isPresent={past.revision === present}
              onRestore={() => onRestore(past)}
            />
          ))}
          {has_more &&
            (hasEarlier ? (
              <Revisions before={revisions.at(-1)?.revision} present={present} onRestore={onRestore} />
            ) : (
              <Button variant="default" onClick={() => setEarlier(true)}>
                {t(TEXTS.earlier)}
              </Button>
            ))}
        </>
      )}
    </Loaded>
  );
}

export function HistoryView({ present, bar }: { present: number; bar: ReactNode }): ReactNode {
  const [t, format, { edits }] = [useT(), useFormat(), useEditor()];
  // The revision that was in force when the question was asked, so that a save made meanwhile is not undone unseen.
  const [asked, setAsked] = useState<{ past: PastRevision; revision: number; key: string } | null>(null);
  async function restore(): Promise<void> {
    if (!asked) return;
    const to = asked.past.revision;
    await api('POST /desk/settings/restore', { revision: asked.revision, to }, { idempotencyKey: asked.key }).catch(
      (error: unknown) => {
        if (!isRefusal(error, 'stale_revision')) throw error;
        setAsked(null);
        throw error;
      },
    );
    notices.success(t(TEXTS.restored, { n: to }));
    await refresh('GET /desk/settings', 'GET /desk/settings/history');
  }
  return (
    <Sheet narrow>
      <Page title={t(HISTORY.title)} lead={t(HISTORY.about)}>
        <Revisions present={present} onRestore={(past) => setAsked({ past, revision: present, key: randomKey() })} />
        {asked && (
          <ConfirmDialog
            opened
            title={t(TEXTS.restoreTitle, { n: asked.past.revision })}
            confirmLabel={t(TEXTS.confirm)}
            onConfirm={restore}
            onClose={() => setAsked(null)}
          >
            <p>
              {t(TEXTS.restoreText, { when: format.instant(asked.past.at) })} {edits.length > 0 && t(TEXTS.draftStays)}
            </p>
          </ConfirmDialog>
        )}
        {bar}
      </Page>
    </Sheet>
  );
}
