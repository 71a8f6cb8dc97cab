import { Button, Modal, Stack } from '@mantine/core';
import { Download, FileText } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { ChatMessage } from '@contract/api/chat';
import { MEGABYTE } from '@contract/chat';
import { type Texts, useT } from '@/i18n/translate';
import { toApiError } from '@/lib/api';
import { notices } from '@/lib/notices';
import { isKiosk } from '@/lib/platform';
import { saveBlob } from '@/lib/save-blob';
import { useAction } from '@/lib/use-action';
import styles from './thread.module.css';

const TEXTS = {
  kilobytes: { ru: '{n, number, ::.} КБ', en: '{n, number, ::.} KB' },
  megabytes: { ru: '{n, number, ::.#} МБ', en: '{n, number, ::.#} MB' },
  onPhone: { ru: 'откроется на телефоне', en: 'opens on your phone' },
  enlarge: { ru: 'Увеличить: {name}', en: 'Enlarge: {name}' },
  download: { ru: 'Скачать', en: 'Download' },
} satisfies Texts;

const KILOBYTE = 1024;

/** Files have no address of their own: they are fetched with the caller's key. */
export type FileLoader = (messageId: number) => Promise<Blob>;

interface AttachmentProps {
  message: ChatMessage;
  load: FileLoader;
}

function useDownload({ message: { id, file }, load }: AttachmentProps): ReturnType<typeof useAction<[]>> {
  return useAction(() =>
    load(id).then(
      (blob) => saveBlob(blob, file ?? ''),
      (error: unknown) => notices.error(toApiError(error).message),
    ),
  );
}

function PlainFile(props: AttachmentProps): ReactNode {
  const t = useT();
  const download = useDownload(props);
  const bytes = props.message.fileSize ?? 0;
  const size =
    bytes < MEGABYTE
      ? t(TEXTS.kilobytes, { n: Math.ceil(bytes / KILOBYTE) })
      : t(TEXTS.megabytes, { n: bytes / MEGABYTE });
  const words = (
    <span>
      {props.message.file} <small>{isKiosk ? `${size}, ${t(TEXTS.onPhone)}` : size}</small>
    </span>
  );
  return isKiosk ? (
    <p className={styles.file}>
      <FileText />
      {words}
    </p>
  ) : (
    <button type="button" className={styles.file} aria-busy={download.isBusy} onClick={() => download.run()}>
      <Download />
      {words}
    </button>
  );
}

function Photo(props: AttachmentProps): ReactNode {
  const { id, file } = props.message;
  const t = useT();
  const download = useDownload(props);
  const [url, setUrl] = useState<string>();
  const [isBroken, setBroken] = useState(false);
  const [isEnlarged, setEnlarged] = useState(false);
  const load = useEffectEvent(props.load);
  useEffect(() => {
    const loading = load(id).then((blob) => URL.createObjectURL(blob));
    loading.then(setUrl, () => setBroken(true));
    return () => void loading.then(URL.revokeObjectURL, () => {});
  }, [id]);

  if (isBroken) return <PlainFile {...props} />;
  const name = file ?? '';
  return (
    <>
      <button
        type="button"
        className={styles.photo}
        aria-label={t(TEXTS.enlarge, { name })}
        onClick={() => setEnlarged(true)}
      >
        {url && <img src={url} alt={name} draggable={false} onError={() => setBroken(true)} />}
      </button>
      <Modal opened={isEnlarged} onClose={() => setEnlarged(false)} title={name} size="56rem">
        <Stack align="center">
          <img src={url} alt={name} className={styles.enlarged} draggable={false} />
          {!isKiosk && (
            <Button
              variant="default"
              leftSection={<Download />}
              loading={download.isBusy}
              onClick={() => download.run()}
            >
              {t(TEXTS.download)}
            </Button>
          )}
        </Stack>
      </Modal>
    </>
  );
}

export function Attachment(props: AttachmentProps): ReactNode {
  return props.message.fileType === 'image' ? <Photo {...props} /> : <PlainFile {...props} />;
}
