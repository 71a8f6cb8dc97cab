import { Button } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import '@mantine/dropzone/styles.layer.css';
import { FileSpreadsheet, FileUp } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { FILE_TOO_LARGE, MAX_IMPORT_BYTES } from '@contract/imports';
import type { Text } from '@contract/language';
import { Problem } from '@/components/problem';
import { type Texts, useT } from '@/i18n/translate';
import { draft } from './draft';
import styles from './import.module.css';

const TEXTS = {
  label: { ru: 'Файл с бронями', en: 'A file of bookings' },
  drop: { ru: 'Перетащите сюда файл с бронями', en: 'Drop a file of bookings here' },
  kinds: {
    ru: 'Excel (.xlsx) или CSV: своя таблица или выгрузка из Bnovo, Booking.com, Airbnb, Cloudbeds, Mews',
    en: 'Excel (.xlsx) or CSV: your own table, or an export from Booking.com, Airbnb, Cloudbeds, Mews or Bnovo',
  },
  pick: { ru: 'Выбрать файл', en: 'Choose a file' },
  other: { ru: 'Другой файл', en: 'Another file' },
  one: { ru: 'Загружайте файлы по одному.', en: 'Drop one file at a time.' },
  unreadable: { ru: 'Файл не открывается. Выберите его ещё раз.', en: 'The file cannot be opened. Choose it again.' },
} satisfies Texts;

interface FileDropProps {
  /** The file at hand, with a line about it. Another can be dropped in its place. */
  current?: { name: string; about: string };
  onOpened: () => void;
}

export function FileDrop({ current, onOpened }: FileDropProps): ReactNode {
  const t = useT();
  const pick = useRef<() => void>(null);
  const [problem, setProblem] = useState<Text>();

  function take([file, other]: File[]): void {
    if (!file) return;
    const refusal = other ? TEXTS.one : file.size > MAX_IMPORT_BYTES ? FILE_TOO_LARGE : undefined;
    setProblem(refusal);
    if (!refusal) draft.open(file).then(onOpened, () => setProblem(TEXTS.unreadable));
  }

  return (
    <>
      <Dropzone
        classNames={{ root: styles.zone, inner: current ? styles.file : styles.invitation }}
        mod={{ empty: !current }}
        openRef={pick}
        multiple={false}
        inputProps={{ 'aria-label': t(TEXTS.label), style: { display: 'none' } }}
        activateOnClick={false}
        activateOnKeyboard={false}
        enablePointerEvents
        onDrop={() => {}}
        onDropAny={(files, rejections) => take([...files, ...rejections.map(({ file }) => file)])}
      >
        <span className={styles.icon}>{current ? <FileSpreadsheet /> : <FileUp />}</span>
        <p>
          <strong>{current?.name ?? t(TEXTS.drop)}</strong>
          <small>{current?.about ?? t(TEXTS.kinds)}</small>
        </p>
        <Button
          variant={current ? 'default' : 'filled'}
          size={current ? undefined : 'lg'}
          onClick={() => pick.current?.()}
        >
          {t(current ? TEXTS.other : TEXTS.pick)}
        </Button>
      </Dropzone>
      {problem && <Problem>{t(problem)}</Problem>}
    </>
  );
}
