import '@mantine/dropzone/styles.layer.css';
import { Dropzone } from '@mantine/dropzone';
import { ArchiveRestore } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { MINUTE_MS } from '@contract/dates';
import { MAX_TRIAL_BYTES, TRIAL_TOO_LARGE } from '@contract/first-run';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Panel } from '@/components/page';
import { type Texts, useT } from '@/i18n/translate';
import { http, toApiError } from '@/lib/api';
import { notices } from '@/lib/notices';
import { useAction } from '@/lib/use-action';
import { messagesOf, Problems } from './problems';
import styles from './setup.module.css';

const TEXTS = {
  title: { ru: 'Настройки из пробного отеля', en: 'Settings from a trial' },
  about: {
    ru: 'Скачайте в пробном отеле резервную копию («Настройки» → «Резервная копия») и добавьте её сюда. Перенесутся только настройки и фото: без броней, гостей, сотрудников и ключей.',
    en: 'Download a backup in the trial (Settings → Backup) and add it here. Only the settings and photos come over: no bookings, guests, staff or keys.',
  },
  drop: { ru: 'Выберите или перетащите файл копии', en: 'Choose or drop the backup file' },
  oneFile: { ru: 'Нужен один файл: резервная копия пробного отеля', en: 'Add one file: the trial’s backup' },
  copied: { ru: 'Настройки перенесены', en: 'The settings have been copied' },
  replace: { ru: 'Заменить настройки?', en: 'Replace the settings?' },
  replaceHint: {
    ru: 'Номера, цены, тексты и фото сразу станут такими, как в файле «{file}». Брони и сотрудники останутся. Прежние настройки можно вернуть из истории.',
    en: 'Rooms, prices, texts and photos will at once become those in “{file}”. Bookings and staff stay. The current settings can be restored from the history.',
  },
  confirm: { ru: 'Заменить', en: 'Replace' },
} satisfies Texts;

const UPLOAD_TIMEOUT_MS = 10 * MINUTE_MS;

interface TrialPanelProps {
  /** For a hotel that has settings to lose. */
  asksFirst?: boolean;
  onCopied: () => Promise<void> | void;
}

export function TrialPanel({ asksFirst, onCopied }: TrialPanelProps): ReactNode {
  const t = useT();
  const [waiting, setWaiting] = useState<File | null>(null);
  const [problems, setProblems] = useState<string[]>([]);

  const copy = useAction(async (file: File) => {
    setProblems([]);
    try {
      const headers = { 'content-type': 'application/octet-stream' };
      await http('/desk/settings/copy', { method: 'POST', body: file, headers, timeout: UPLOAD_TIMEOUT_MS });
    } catch (error) {
      return setProblems(messagesOf(toApiError(error)));
    }
    notices.success(TEXTS.copied);
    await onCopied();
  });

  return (
    <Panel title={t(TEXTS.title)}>
      <p className={styles.about}>{t(TEXTS.about)}</p>
      <Dropzone
        className={styles.drop}
        multiple={false}
        maxSize={MAX_TRIAL_BYTES}
        loading={copy.isBusy}
        inputProps={{ 'aria-label': t(TEXTS.drop) }}
        onDrop={([file]) => file && (asksFirst ? setWaiting(file) : void copy.run(file))}
        onReject={(files) => setProblems([t(files.length > 1 ? TEXTS.oneFile : TRIAL_TOO_LARGE)])}
      >
        <p>
          <ArchiveRestore /> {t(TEXTS.drop)}
        </p>
      </Dropzone>
      <Problems messages={problems} />
      <ConfirmDialog
        opened={waiting !== null}
        danger
        title={t(TEXTS.replace)}
        confirmLabel={t(TEXTS.confirm)}
        onConfirm={async () => waiting && (await copy.run(waiting))}
        onClose={() => setWaiting(null)}
      >
        <p>{t(TEXTS.replaceHint, { file: waiting?.name ?? '' })}</p>
      </ConfirmDialog>
    </Panel>
  );
}
