import { ConciergeBell } from 'lucide-react';
import { type ReactNode, use } from 'react';
import type { ServiceNotice } from '@contract/api/kiosk-care';
import { STANDARD_NOTICE } from '@contract/kiosk-care';
import { LANGUAGES } from '@contract/language';
import { Logo } from '@/components/logo';
import type { Texts } from '@/i18n/translate';
import { HotelContext } from '@/lib/hotel';
import styles from './kiosk.module.css';
import own from './out-of-service.module.css';

const TEXTS = {
  title: { ru: 'Терминал временно не работает', en: 'This terminal is out of service for now' },
  reception: { ru: 'Ресепшен', en: 'Reception' },
} satisfies Texts;

interface OutOfServiceProps {
  notice: ServiceNotice;
  /** For a start with no server. */
  rememberedPhone: string | null;
}

/** Speaks both languages at once, since there is nothing on it to touch. */
export function OutOfService({ notice, rememberedPhone }: OutOfServiceProps): ReactNode {
  const hotel = use(HotelContext);
  const phone = hotel?.phone ?? hotel?.duty_phone ?? rememberedPhone;
  return (
    <main className={own.screen}>
      <header>{hotel && <Logo />}</header>
      <div className={own.sheet}>
        <span className={styles.emblem}>
          <ConciergeBell />
        </span>
        {LANGUAGES.map((language, index) => {
          const Title = index === 0 ? 'h1' : 'h2';
          return (
            <section key={language} lang={language}>
              <Title>{TEXTS.title[language]}</Title>
              <p>{notice[language] ?? STANDARD_NOTICE[language]}</p>
            </section>
          );
        })}
        {phone && (
          <p className={styles.phone}>
            <small>
              {TEXTS.reception.ru} · <span lang="en">{TEXTS.reception.en}</span>
            </small>
            {phone}
          </p>
        )}
      </div>
    </main>
  );
}
