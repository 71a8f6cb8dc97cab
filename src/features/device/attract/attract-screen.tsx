import { BedDouble, BookOpen, ConciergeBell, DoorOpen, KeyRound, MessageSquareHeart, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { LANGUAGES } from '@contract/language';
import lobby from '@/assets/lobby.svg';
import { Logo } from '@/components/logo';
import { pictureSet } from '@/components/picture';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { LANGUAGE_NAMES, useChangeLanguage } from '@/i18n/languages';
import { type Texts, useLanguage, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { CHECK_IN_PATH, CHECK_OUT_PATH } from '@/lib/paths';
import { installedApp } from '@/lib/platform/installed-app';
import { useIsDrawn } from '@/lib/use-is-drawn';
import { AccessButton } from './access-button';
import styles from './attract-screen.module.css';
import { OfferCarousel } from './offer-carousel';
import { ScanWatch } from './scan-watch';

const TEXTS = {
  welcome: { ru: 'Добро пожаловать', en: 'Welcome' },
  book: { ru: 'Забронировать номер', en: 'Book a room' },
  checkIn: { ru: 'Заселиться', en: 'Check in' },
  checkOut: { ru: 'Выехать', en: 'Check out' },
  guide: { ru: 'Об отеле', en: 'Hotel guide' },
  spa: { ru: 'спа', en: 'spa' },
  restaurant: { ru: 'ресторан', en: 'dining' },
  services: { ru: 'услуги', en: 'services' },
  unsandboxed: { ru: 'Сотрудникам: проверьте киоск', en: 'For staff: check this kiosk' },
  feedback: { ru: 'Оставить отзыв', en: 'Leave feedback' },
} satisfies Texts;

const ORDER_PAGES = { spa: '/spa/index', restaurant: '/roomService/index', services: '/services/index' };
const CHOICES = [
  { path: CHECK_IN_PATH, label: TEXTS.checkIn, icon: KeyRound, isSelfService: true },
  { path: '/booking/index', label: TEXTS.book, icon: BedDouble, isSelfService: false },
  { path: CHECK_OUT_PATH, label: TEXTS.checkOut, icon: DoorOpen, isSelfService: true },
];
// The cover fills the screen, so on a narrow one its height decides how wide it is drawn.
const COVER_SIZES = '(max-aspect-ratio: 3/2) 150vh, 100vw';
const PORTRAIT_SIZES = '(max-aspect-ratio: 2/3) 66vh, 100vw';

/** What the kiosk shows between guests. */
export function AttractScreen(): ReactNode {
  const t = useT();
  const format = useFormat();
  const language = useLanguage();
  const changeLanguage = useChangeLanguage();
  const { brand, tagline, features, sandbox, now, today } = useHotel();
  const isDrawn = useIsDrawn();
  const shops = (['spa', 'restaurant', 'services'] as const).filter((shop) => features.includes(shop));
  const hasSelfService = features.includes('self-check-in');
  const shopNames = shops.map((shop) => t(TEXTS[shop])).join(', ');

  return (
    <main className={styles.screen}>
      <picture className={styles.cover}>
        {brand.cover_portrait && (
          <source media="(orientation: portrait)" sizes={PORTRAIT_SIZES} srcSet={pictureSet(brand.cover_portrait)} />
        )}
        <img sizes={COVER_SIZES} srcSet={brand.cover ? pictureSet(brand.cover) : lobby} alt="" draggable={false} />
      </picture>
      <div className={styles.top}>
        <Logo />
        <p className={styles.today}>
          {installedApp()?.boot.isUnsandboxed && <span className={styles.demo}>{t(TEXTS.unsandboxed)}</span>}
          {sandbox && <span className={styles.demo}>{t(COMMON.demo)}</span>}
          {format.day(today, { weekday: 'long', day: 'numeric', month: 'long' })} · {format.time(now)}
        </p>
      </div>
      <div className={styles.welcome}>
        <h1>{t(TEXTS.welcome)}</h1>
        {tagline && <p className={styles.tagline}>{tagline}</p>}
        <div className={styles.choices}>
          {CHOICES.filter(({ isSelfService }) => !isSelfService || hasSelfService).map(
            ({ path, label, icon: Icon }) => (
              <Link key={path} to={path}>
                <Icon />
                {t(label)}
              </Link>
            ),
          )}
        </div>
        <div className={styles.links}>
          <Link to="/login">
            <UserRound />
            {t(COMMON.signIn)}
          </Link>
          {features.includes('guide') && (
            <Link to="/guide">
              <BookOpen />
              {t(TEXTS.guide)}
            </Link>
          )}
          {shops[0] && (
            <Link to={ORDER_PAGES[shops[0]]}>
              <ConciergeBell />
              {shopNames.charAt(0).toUpperCase() + shopNames.slice(1)}
            </Link>
          )}
          {features.includes('feedback') && (
            <Link to="/feedback/index">
              <MessageSquareHeart />
              {t(TEXTS.feedback)}
            </Link>
          )}
        </div>
      </div>
      <div className={styles.links}>
        {LANGUAGES.map((option) => (
          <button
            key={option}
            type="button"
            lang={option}
            aria-pressed={option === language}
            onClick={() => changeLanguage(option)}
          >
            {LANGUAGE_NAMES[option]}
          </button>
        ))}
        <AccessButton />
      </div>
      {hasSelfService && <ScanWatch />}
      {isDrawn && features.includes('offers') && <OfferCarousel className={styles.offers} />}
    </main>
  );
}
