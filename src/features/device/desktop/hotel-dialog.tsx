import { Button, Group, Loader, Modal, Stack, Text } from '@mantine/core';
import { Globe, MapPin } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { FoundHotel, HotelProblem, Invitation } from '@contract/desktop-bridge';
import { DialogActions } from '@/components/dialog-actions';
import { Problem } from '@/components/problem';
import { COMMON } from '@/i18n/common';
import { useT, type Texts } from '@/i18n/translate';
import { LAYERS } from '@/lib/layers';
import type { InstalledApp } from '@/lib/platform/installed-app';
import { useAction } from '@/lib/use-action';
import { AddressForm } from './address-form';
import styles from './desktop.module.css';
import { HOTEL_PROBLEMS } from './hotel-problems';

const TEXTS = {
  change: { ru: 'Другой отель', en: 'Another hotel' },
  first: { ru: 'Это ваш отель?', en: 'Is this your hotel?' },
  another: { ru: 'Перейти в другой отель?', en: 'Change to another hotel?' },
  opening: { ru: 'Ссылка на отель', en: 'A link to a hotel' },
  looking: { ru: 'Ищем отель по адресу {host}', en: 'Looking for the hotel at {host}' },
  check: {
    ru: 'Всё, что вы введёте в приложении, уйдёт на этот сайт. Продолжайте, только если узнаёте его адрес.',
    en: 'Everything you enter in the app will go to this site. Continue only if you recognise its address.',
  },
  leaving: {
    ru: 'Вы выйдете из личного кабинета на {host}. Брони там сохранятся, а новый отель о них не узнает.',
    en: 'You will be signed out of {host}. Your bookings there are kept, and are not shared with the new hotel.',
  },
  unprotected: {
    ru: 'Соединение не защищено: ваши данные могут увидеть в сети.',
    en: 'The connection is not secure: others on the network could see your details.',
  },
  present: { ru: 'Этот отель уже открыт', en: 'This hotel is already open' },
  take: { ru: 'Открыть отель', en: 'Open this hotel' },
  again: { ru: 'Повторить', en: 'Try again' },
  broken: {
    ru: 'Ссылка повреждена, и ничего не изменилось. Откройте страницу приложения на сайте отеля и нажмите «Открыть в приложении».',
    en: 'The link is damaged, and nothing has changed. Go to the app’s page on the hotel’s site and choose “Open in the app”.',
  },
} satisfies Texts;

const hostOf = (url: string): string => new URL(url).host;

interface Props {
  app: InstalledApp;
  onClose: () => void;
}

function Dialog({ title, onClose, children }: { title: string; onClose: () => void; children: ReactNode }): ReactNode {
  return (
    <Modal opened title={title} zIndex={LAYERS.provider} closeOnClickOutside={false} onClose={onClose}>
      <Stack>{children}</Stack>
    </Modal>
  );
}

/** Any site can call itself by any name, so the host stands beside the name and is never cut short. */
export function ConfirmHotel({ app: { bridge, boot }, hotel, onClose }: Props & { hotel: FoundHotel }): ReactNode {
  const t = useT();
  const [problem, setProblem] = useState<HotelProblem | null>(null);
  const take = useAction(() => bridge.ask('hotel:take', hotel.serverUrl).then(setProblem));
  const isPresent = hotel.serverUrl === boot.serverUrl;
  const question = boot.serverUrl === '' ? TEXTS.first : TEXTS.another;
  return (
    <Dialog title={t(isPresent ? TEXTS.present : question)} onClose={onClose}>
      <div className={styles.card}>
        <Text size="xl" fw={600} lineClamp={2}>
          {hotel.name}
        </Text>
        {hotel.address && (
          <div>
            <MapPin />
            <Text lineClamp={3}>{hotel.address}</Text>
          </div>
        )}
        <div>
          <Globe />
          <Text fw={600}>{hostOf(hotel.serverUrl)}</Text>
        </div>
      </div>
      {!isPresent && <Text>{t(TEXTS.check)}</Text>}
      {!isPresent && boot.serverUrl !== '' && <Text>{t(TEXTS.leaving, { host: hostOf(boot.serverUrl) })}</Text>}
      {!hotel.isProtected && <Text c="var(--warn)">{t(TEXTS.unprotected)}</Text>}
      {problem && <Problem>{t(HOTEL_PROBLEMS[problem])}</Problem>}
      <DialogActions>
        <Button variant="default" onClick={onClose}>
          {t(isPresent ? COMMON.close : COMMON.cancel)}
        </Button>
        {!isPresent && (
          <Button loading={take.isBusy} onClick={() => take.run()}>
            {t(TEXTS.take)}
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}

/** What a `foyer://` link opens. */
export function InvitationDialog({ app, serverUrl, onClose }: Props & Invitation): ReactNode {
  const t = useT();
  const [found, setFound] = useState<FoundHotel | { problem: HotelProblem } | null>(null);
  useEffect(() => {
    if (serverUrl && !found) void app.bridge.ask('hotel:look-up', serverUrl).then(setFound);
  }, [app, serverUrl, found]);
  if (found && !('problem' in found)) return <ConfirmHotel app={app} hotel={found} onClose={onClose} />;
  return (
    <Dialog title={t(TEXTS.opening)} onClose={onClose}>
      {serverUrl ? (
        <Group wrap="nowrap">
          {!found && <Loader size="sm" />}
          <Text style={{ overflowWrap: 'anywhere' }}>{t(TEXTS.looking, { host: hostOf(serverUrl) })}</Text>
        </Group>
      ) : (
        <Problem>{t(TEXTS.broken)}</Problem>
      )}
      {found && <Problem>{t(HOTEL_PROBLEMS[found.problem])}</Problem>}
      <DialogActions>
        <Button variant="default" onClick={onClose}>
          {t(serverUrl ? COMMON.cancel : COMMON.close)}
        </Button>
        {found && <Button onClick={() => setFound(null)}>{t(TEXTS.again)}</Button>}
      </DialogActions>
    </Dialog>
  );
}

/** What the menu opens. */
export function ChangeHotelDialog({ app, onClose }: Props): ReactNode {
  const t = useT();
  const [hotel, setHotel] = useState<FoundHotel | null>(null);
  if (hotel) return <ConfirmHotel app={app} hotel={hotel} onClose={onClose} />;
  return (
    <Dialog title={t(TEXTS.change)} onClose={onClose}>
      <AddressForm bridge={app.bridge} onFound={setHotel} />
    </Dialog>
  );
}
