import { Button } from '@mantine/core';
import { Hotel } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { FoundHotel } from '@contract/desktop-bridge';
import { Panel } from '@/components/page';
import { useT, type Texts } from '@/i18n/translate';
import type { InstalledApp } from '@/lib/platform/installed-app';
import { AddressForm } from './address-form';
import styles from './desktop.module.css';
import { ConfirmHotel } from './hotel-dialog';

const TEXTS = {
  title: { ru: 'Найдите свой отель', en: 'Find your hotel' },
  lead: {
    ru: 'Вернитесь на страницу, с которой вы скачали приложение, и нажмите «Открыть в приложении». Или введите её адрес здесь.',
    en: 'Go back to the page where you downloaded the app and choose “Open in the app”. Or enter its address here.',
  },
  staff: { ru: 'Для сотрудников отеля', en: 'For hotel staff' },
} satisfies Texts;

interface WelcomePageProps {
  app: InstalledApp;
  languageButton: ReactNode;
  onStaff: () => void;
}

/** The first screen of an app that has no hotel yet. */
export function WelcomePage({ app, languageButton, onStaff }: WelcomePageProps): ReactNode {
  const t = useT();
  const [hotel, setHotel] = useState<FoundHotel | null>(null);
  return (
    <main className={styles.welcome}>
      <header>{languageButton}</header>
      <div className={styles.invite}>
        <div className={styles.emblem}>
          <Hotel strokeWidth={1.5} />
        </div>
        <h1>{t(TEXTS.title)}</h1>
        <p>{t(TEXTS.lead)}</p>
        <Panel>
          <AddressForm bridge={app.bridge} onFound={setHotel} />
        </Panel>
      </div>
      <Button variant="subtle" c="dimmed" fw={400} onClick={onStaff}>
        {t(TEXTS.staff)}
      </Button>
      {hotel && <ConfirmHotel app={app} hotel={hotel} onClose={() => setHotel(null)} />}
    </main>
  );
}
