import { Button, Loader, Modal } from '@mantine/core';
import { ArrowRightToLine, CloudOff, LockKeyhole, LogOut, X } from 'lucide-react';
import { type MouseEvent, type ReactNode, useState } from 'react';
import { type Bridge, type BridgeEvents, PROVIDER_PARTITION } from '@contract/bridge';
import type { KeyboardLayout } from '@/components/form/input-kinds';
import { Empty } from '@/components/states';
import { Keyboard } from '@/entities/keyboard/keyboard';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { useIdlePace } from '@/lib/idle-pace';
import { LAYERS } from '@/lib/layers';
import { isKiosk, platform } from '@/lib/platform';
import { providerBar } from '@/lib/provider-bar';
import kiosk from './kiosk.module.css';
import styles from './provider-page.module.css';

const TEXTS = {
  title: { ru: 'Страница банка или сервиса входа', en: 'Bank or sign-in page' },
  digits: { ru: 'Цифры', en: 'Digits' },
  latin: { ru: 'Буквы', en: 'Letters' },
  nextField: { ru: 'Следующее поле', en: 'Next field' },
  failed: { ru: 'Страница не открылась', en: 'The page did not open' },
  failedHint: {
    ru: 'Нажмите «Отмена» и попробуйте ещё раз или выберите другой способ.',
    en: 'Tap Cancel, then try again or choose another method.',
  },
} satisfies Texts;

const LAYOUTS = ['digits', 'latin'] as const;

interface ProviderPageProps {
  bridge: Bridge;
  page: NonNullable<BridgeEvents['provider:page']>;
}

/** The provider's field must keep the focus while our buttons are pressed. */
const keepFocus = (event: MouseEvent): void => event.preventDefault();

const offerPlace = (place: HTMLElement | null): void => providerBar.set(place);

/** A payment or sign-in page in our frame. We cannot see its fields, so the guest chooses the keys. */
export function ProviderPage({ bridge, page }: ProviderPageProps): ReactNode {
  const t = useT();
  const [layout, setLayout] = useState<KeyboardLayout | null>('digits');
  const cancel = (): void => void bridge.ask('provider:cancel', null);
  useIdlePace('patient');

  return (
    <Modal.Root opened fullScreen zIndex={LAYERS.provider} onClose={cancel} transitionProps={{ duration: 0 }}>
      <Modal.Content aria-label={t(TEXTS.title)} classNames={{ content: kiosk.cover, inner: kiosk.coverFrame }}>
        <div className={styles.frame}>
          <div className={styles.stage}>
            <webview key={page.url} src={page.url} partition={PROVIDER_PARTITION} tabIndex={0} data-autofocus />
            {page.hasFailed && (
              <div className={styles.failure} role="alert">
                <Empty icon={CloudOff} title={t(TEXTS.failed)} hint={t(TEXTS.failedHint)} />
              </div>
            )}
          </div>
          <div className={styles.bar}>
            <Button variant="default" leftSection={<X />} onClick={cancel}>
              {t(COMMON.cancel)}
            </Button>
            <p className={styles.host}>
              {page.isLoading ? <Loader size="xs" aria-hidden /> : <LockKeyhole />}
              {page.host}
            </p>
            {isKiosk && (
              <div className={styles.group}>
                <span ref={offerPlace} />
                <Button variant="default" leftSection={<LogOut />} onClick={() => platform.endVisit()}>
                  {t(COMMON.finish)}
                </Button>
              </div>
            )}
            {isKiosk && (
              <div className={`${styles.group} ${styles.typing}`}>
                {LAYOUTS.map((option) => (
                  <Button
                    key={option}
                    variant={option === layout ? 'filled' : 'default'}
                    aria-pressed={option === layout}
                    onMouseDown={keepFocus}
                    onClick={() => setLayout(option)}
                  >
                    {t(TEXTS[option])}
                  </Button>
                ))}
                <Button
                  variant="default"
                  rightSection={<ArrowRightToLine />}
                  onMouseDown={keepFocus}
                  onClick={() => bridge.ask('provider:press', 'Tab')}
                >
                  {t(TEXTS.nextField)}
                </Button>
              </div>
            )}
          </div>
          <div className={styles.keys}>
            {isKiosk && layout && (
              <Keyboard
                key={layout}
                layout={layout}
                onText={(text) => void bridge.ask('provider:type', text)}
                onBackspace={() => void bridge.ask('provider:press', 'Backspace')}
                onEnter={() => void bridge.ask('provider:press', 'Enter')}
                onHide={() => setLayout(null)}
              />
            )}
          </div>
        </div>
      </Modal.Content>
    </Modal.Root>
  );
}
