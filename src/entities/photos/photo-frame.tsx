import { Button, Input, Progress } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import '@mantine/dropzone/styles.layer.css';
import { ImagePlus, X } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactNode, useId, useRef } from 'react';
import { Problem } from '@/components/problem';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import styles from './photos.module.css';
import { TileButton } from './tile-button';
import type { Upload, Uploads } from './uploads';

const TEXTS = {
  orDrop: { ru: 'или перетащите сюда', en: 'or drop here' },
  waiting: { ru: 'В очереди', en: 'Waiting' },
  sending: { ru: 'Загружаем…', en: 'Uploading…' },
  converting: { ru: 'Обрабатываем…', en: 'Processing…' },
  stop: { ru: 'Отменить загрузку: {name}', en: 'Cancel the upload: {name}' },
  dismiss: { ru: 'Скрыть сообщение: {name}', en: 'Dismiss the message: {name}' },
} satisfies Texts;

/** Asked for "any picture", an iPhone converts its HEIC to JPEG. What is dropped is judged by the server. */
const ANY_PICTURE = { accept: 'image/*' };

const PendingTile = observer(function PendingTile({ upload, onStop }: { upload: Upload; onStop: () => void }) {
  const t = useT();
  const { percent, file } = upload;
  const stage = percent === 100 ? TEXTS.converting : TEXTS.sending;
  return (
    <li className={styles.tile}>
      <div className={styles.pending}>
        <span>{file.name}</span>
        <Progress value={percent ?? 0} animated={percent === 100} aria-label={file.name} bg="var(--surface)" />
      </div>
      <div className={styles.tools}>
        <small>{t(percent === null ? TEXTS.waiting : stage)}</small>
        <TileButton icon={X} label={t(TEXTS.stop, { name: file.name })} onClick={onStop} />
      </div>
    </li>
  );
});

function Refused({ upload, uploads }: { upload: Upload; uploads: Uploads }): ReactNode {
  const t = useT();
  const { error, file } = upload;
  if (!error) return null;
  const isFileAtFault = [400, 413, 415].includes(error.status);
  return (
    <Problem>
      <div className={styles.refused}>
        <p>
          <strong>{file.name}</strong> {error.message}
        </p>
        {!isFileAtFault && (
          <Button variant="default" onClick={() => uploads.retry(upload)}>
            {t(COMMON.retry)}
          </Button>
        )}
        <TileButton icon={X} label={t(TEXTS.dismiss, { name: file.name })} onClick={() => uploads.drop(upload)} />
      </div>
    </Problem>
  );
}

interface PhotoFrameProps {
  label: string;
  hint?: string;
  error?: string;
  pickLabel: string;
  multiple: boolean;
  uploads: Uploads;
  onFiles: (files: File[]) => void;
  /** A list item for each photo. */
  children: ReactNode;
}

/** What both fields share: a place to drop files, the button that picks them, their progress and their refusals. */
export const PhotoFrame = observer(function PhotoFrame(props: PhotoFrameProps): ReactNode {
  const { label, hint, error, pickLabel, multiple, uploads, onFiles, children } = props;
  const t = useT();
  const id = useId();
  const pick = useRef<() => void>(null);
  return (
    <fieldset className={styles.field}>
      <Input.Label component="legend" size="md">
        {label}
      </Input.Label>
      {hint && <Input.Description size="md">{hint}</Input.Description>}
      <Dropzone
        className={styles.zone}
        openRef={pick}
        multiple={multiple}
        inputProps={{ ...ANY_PICTURE, 'aria-label': label, style: { display: 'none' } }}
        activateOnClick={false}
        activateOnKeyboard={false}
        enablePointerEvents
        onDrop={() => {}}
        onDropAny={(files, rejections) => onFiles([...files, ...rejections.map(({ file }) => file)])}
      >
        <ul className={styles.tiles}>
          {children}
          {uploads.pending.map((upload) => (
            <PendingTile key={upload.id} upload={upload} onStop={() => uploads.drop(upload)} />
          ))}
          <li>
            <button
              type="button"
              className={styles.pick}
              aria-invalid={error ? true : undefined}
              aria-describedby={error ? id : undefined}
              onClick={() => pick.current?.()}
            >
              <ImagePlus /> {pickLabel} <small>{t(TEXTS.orDrop)}</small>
            </button>
          </li>
        </ul>
      </Dropzone>
      {error && (
        <Input.Error id={id} size="md">
          {error}
        </Input.Error>
      )}
      {uploads.list.map((upload) => upload.error && <Refused key={upload.id} upload={upload} uploads={uploads} />)}
    </fieldset>
  );
});
