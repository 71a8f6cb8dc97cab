import { Button } from '@mantine/core';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { Output } from '@contract/api';
import { QrCode } from '@/components/qr-code';
import { Loading } from '@/components/states';
import { useT, type Texts } from '@/i18n/translate';
import type { ApiError } from '@/lib/api-error';
import { useHotel } from '@/lib/hotel';
import { useSecondsLeft } from '@/lib/server-time';
import type { ChatService } from './service';
import { chatStore } from './store';
import styles from './widget.module.css';

const TEXTS = {
  title: { ru: 'Продолжите на телефоне', en: 'Continue on your phone' },
  why: {
    ru: 'Наведите камеру на код. Переписка исчезнет с этого экрана, а с телефона можно отправить фото и файлы.',
    en: 'Point your camera at the code. The chat leaves this screen, and your phone can send photos and files.',
  },
  code: { ru: 'QR-код этого чата', en: 'QR code of this chat' },
  left: { ru: 'Код одноразовый. Осталось {n} с', en: 'The code works once. {n} s left' },
  expired: { ru: 'Код устарел', en: 'The code has expired' },
  again: { ru: 'Показать новый код', en: 'Show a new code' },
  back: { ru: 'Вернуться в чат', en: 'Back to the chat' },
} satisfies Texts;

/** Mounted only by a tap, since whoever scans the code gets the chat. */
export function Handoff({ service }: { service: ChatService }): ReactNode {
  const t = useT();
  const { public_url } = useHotel();
  const [offer, setOffer] = useState<Output<'POST /webchat/handoff'> | ApiError>();
  const code = offer && 'token' in offer ? offer : null;
  const secondsLeft = useSecondsLeft(code?.expires_at ?? null);
  const ask = (): Promise<void> => service.call('handoff').then(setOffer, setOffer);
  const askAtOnce = useEffectEvent(ask);
  useEffect(() => void askAtOnce(), []);

  return (
    <div className={styles.screen}>
      <h3>{t(TEXTS.title)}</h3>
      <p className={styles.hint}>{t(TEXTS.why)}</p>
      {!offer && <Loading />}
      {code && secondsLeft > 0 && (
        <>
          {/* A fragment reaches no server's log. */}
          <QrCode value={`${public_url}/chat#${code.token}`} label={t(TEXTS.code)} size="12rem" />
          <p className={styles.hint}>{t(TEXTS.left, { n: secondsLeft })}</p>
        </>
      )}
      {offer && secondsLeft === 0 && (
        <>
          <p role="alert">{'token' in offer ? t(TEXTS.expired) : offer.message}</p>
          <Button onClick={ask}>{t(TEXTS.again)}</Button>
        </>
      )}
      <Button variant="default" onClick={() => chatStore.set({ isHandingOff: false })}>
        {t(TEXTS.back)}
      </Button>
    </div>
  );
}
