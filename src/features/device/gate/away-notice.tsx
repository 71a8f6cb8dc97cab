import { Button, Group, Loader, Modal } from '@mantine/core';
import { ConciergeBell } from 'lucide-react';
import { type ReactNode, use, useEffect, useState } from 'react';
import { SECOND_MS } from '@contract/dates';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { HotelContext } from '@/lib/hotel';
import { LAYERS } from '@/lib/layers';
import { platform } from '@/lib/platform';
import { installedApp } from '@/lib/platform/installed-app';
import { session } from '@/lib/session';
import styles from './kiosk.module.css';
import { LanguageButton } from './language-button';

/** Long enough for one retry, so that a single lost reply shows nothing. */
const GRACE_MS = 2.5 * SECOND_MS;

const TEXTS = {
  title: { ru: 'Скоро вернёмся', en: 'We will be right back' },
  hint: {
    ru: 'Терминал ненадолго остался без связи. Подойдите на ресепшен: мы с радостью вам поможем.',
    en: 'This terminal has lost its connection for a moment. Reception will be glad to help you.',
  },
  reception: { ru: 'Ресепшен', en: 'Reception' },
  waiting: {
    ru: 'Как только связь появится, вы продолжите с того же места',
    en: 'You can carry on where you left off as soon as it reconnects',
  },
  resumes: {
    ru: 'Терминал заработает, как только связь появится',
    en: 'It will be ready as soon as it reconnects',
  },
} satisfies Texts;

/** Covers the page while the server is away. What the guest has typed stays under it. */
export function AwayNotice(): ReactNode {
  const t = useT();
  const hotel = use(HotelContext);
  const phone = hotel?.phone ?? hotel?.duty_phone ?? installedApp()?.boot.receptionPhone;
  const isBetweenGuests = location.pathname === '/' && session.token === null;
  const [isDue, setDue] = useState(hotel === null);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), GRACE_MS);
    // Otherwise the on-screen keyboard would stay open over the notice.
    if (isDue && document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    return () => clearTimeout(timer);
  }, [isDue]);
  if (!isDue) return null;

  return (
    <Modal.Root opened fullScreen zIndex={LAYERS.away} onClose={() => undefined} closeOnEscape={false}>
      <Modal.Content classNames={{ content: styles.cover, inner: styles.coverFrame }}>
        <div className={styles.notice}>
          <span className={styles.emblem} tabIndex={-1} data-autofocus>
            <ConciergeBell />
          </span>
          <Modal.Title className={styles.headline}>{t(TEXTS.title)}</Modal.Title>
          <p className={styles.lead}>{t(TEXTS.hint)}</p>
          {phone && (
            <p className={styles.phone}>
              <small>{t(TEXTS.reception)}</small>
              {phone}
            </p>
          )}
          <p className={styles.waiting}>
            <Loader type="dots" size="sm" aria-hidden />
            {t(isBetweenGuests ? TEXTS.resumes : TEXTS.waiting)}
          </p>
          <Group justify="center">
            <LanguageButton />
            {!isBetweenGuests && (
              <Button variant="default" onClick={() => platform.endVisit()}>
                {t(COMMON.finish)}
              </Button>
            )}
          </Group>
        </div>
      </Modal.Content>
    </Modal.Root>
  );
}
