import { Button, FileButton } from '@mantine/core';
import { Camera, CircleCheck, Unlink } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import type { Input } from '@contract/api';
import { Callout } from '@/components/callout';
import { Page, Panel } from '@/components/page';
import { Empty, Loading } from '@/components/states';
import { DeskCalled } from '@/entities/stay-access/desk-called';
import { takeStep } from '@/entities/stay-access/use-arrival';
import { type Texts, useT } from '@/i18n/translate';
import { notices } from '@/lib/notices';
import { CHECK_IN_PATH } from '@/lib/paths';
import { isKiosk } from '@/lib/platform';
import { useAction } from '@/lib/use-action';
import { ASK_ONCE, useApi } from '@/lib/use-api';
import styles from './check-in.module.css';
import type { StepProps } from './step-props';

const TEXTS = {
  title: { ru: 'Фото документа', en: 'A photo of your document' },
  hint: {
    ru: 'Снимите главную страницу документа каждого гостя. Администратор проверит снимки, и ждать в холле не придётся. После проверки, самое позднее через сутки, фото удаляется.',
    en: 'Photograph the main page of each guest’s document. Reception checks it, so you need not wait in the lobby. The photo is deleted once checked, or after a day.',
  },
  send: { ru: 'Отправить фото', en: 'Send a photo' },
  more: { ru: 'Отправить ещё одно', en: 'Send another' },
  sent: { ru: 'Фото получено и ждёт проверки', en: 'We have the photo, and will check it' },
  confirmed: { ru: 'Документы проверены', en: 'Your documents are confirmed' },
  unreadable: {
    ru: 'Этот файл не открывается как фотография. Сделайте снимок камерой или выберите JPEG или PNG',
    en: 'This file does not open as a photo. Take one with the camera, or choose a JPEG or PNG',
  },
  back: { ru: 'Теперь вернитесь к терминалу.', en: 'Now go back to the lobby terminal.' },
  cannotOpen: { ru: 'Не получилось открыть страницу', en: 'This page could not be opened' },
} satisfies Texts;

const LONGEST_SIDE = 1600;

/** Drawing it afresh turns it upright, makes it small, and leaves out where it was taken. */
async function asSmallJpeg(file: File): Promise<string> {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.ceil(picture.width * scale),
    height: Math.ceil(picture.height * scale),
  });
  canvas.getContext('2d')?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/jpeg', 0.8).replace(/^.*,/, '');
}

function PhotoSender({
  target,
  hasPhoto,
  onSent,
}: {
  target: Omit<Input<'POST /arrival/photo'>, 'jpeg'>;
  hasPhoto: boolean;
  onSent?: () => void;
}): ReactNode {
  const t = useT();
  const reset = useRef<() => void>(null);
  const send = useAction(async (file: File) => {
    const jpeg = await asSmallJpeg(file).catch(() => notices.error(TEXTS.unreadable));
    reset.current?.();
    if (jpeg) await takeStep('POST /arrival/photo', { ...target, jpeg }).then(onSent);
  });
  return (
    <>
      <p className={styles.muted}>{t(TEXTS.hint)}</p>
      {hasPhoto && <Callout icon={CircleCheck} title={t(TEXTS.sent)} />}
      <div className={styles.buttons}>
        <FileButton accept="image/*" resetRef={reset} onChange={(file) => file && void send.run(file)}>
          {(props) => (
            <Button
              {...props}
              size="lg"
              variant={hasPhoto ? 'default' : 'light'}
              leftSection={<Camera />}
              loading={send.isBusy}
            >
              {t(hasPhoto ? TEXTS.more : TEXTS.send)}
            </Button>
          )}
        </FileButton>
      </div>
    </>
  );
}

/** On a guest's own device: a kiosk picks no files. */
export function PhotoPanel({ room, byRoom }: StepProps): ReactNode {
  const t = useT();
  if (room.is_confirmed) return <Callout icon={CircleCheck} title={t(TEXTS.confirmed)} />;
  if (isKiosk || room.access !== 'proven') return null;
  return (
    <Panel title={t(TEXTS.title)}>
      {room.request?.is_declined && <DeskCalled request={room.request} />}
      <PhotoSender target={{ room: byRoom }} hasPhoto={room.request?.has_photo ?? false} />
    </Panel>
  );
}

/** Where a phone lands from the kiosk of a guest who has no proof yet. It shows nothing of the booking. */
export function PhotoPage(): ReactNode {
  const t = useT();
  const [query, setQuery] = useSearchParams();
  const [token, request] = [query.get('photo'), Number(query.get('request'))];
  const [hasPhoto, setHasPhoto] = useState(false);
  const { error } = useApi('POST /arrival/open', token ? { by: 'photo', token } : null, {
    ...ASK_ONCE,
    onSuccess: (opened) => setQuery({ request: String(opened.request) }, { replace: true }),
  });
  if (isKiosk) return <Navigate to={CHECK_IN_PATH} replace />;
  return (
    <Page title={t(TEXTS.title)} lead={hasPhoto && t(TEXTS.back)} narrow>
      {error ? (
        <Empty icon={Unlink} title={t(TEXTS.cannotOpen)} hint={error.message} />
      ) : token ? (
        <Loading />
      ) : (
        <Panel>
          <PhotoSender target={{ request }} hasPhoto={hasPhoto} onSent={() => setHasPhoto(true)} />
        </Panel>
      )}
    </Page>
  );
}
