import { ArrowRight, Pause, Play } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { MINUTE_MS, SECOND_MS } from '@contract/dates';
import { Picture } from '@/components/picture';
import { useT, type Texts } from '@/i18n/translate';
import { useApi } from '@/lib/use-api';
import styles from './offer-carousel.module.css';

const TEXTS = {
  offers: { ru: 'Специальные предложения', en: 'Special offers' },
  show: { ru: 'Показать: {title}', en: 'Show: {title}' },
  pause: { ru: 'Остановить показ', en: 'Stop rotating' },
  play: { ru: 'Продолжить показ', en: 'Start rotating' },
} satisfies Texts;

const SLIDE_MS = 8 * SECOND_MS;
const REFRESH_MS = 10 * MINUTE_MS;

/** Current offers, one at a time, for the attract screen. A tap opens the booking with the offer applied. */
export function OfferCarousel({ className = '' }: { className?: string }): ReactNode {
  const t = useT();
  const { data = [] } = useApi('GET /offers/list', undefined, {
    quiet: true,
    keepPreviousData: true,
    refreshInterval: REFRESH_MS,
  });
  const offers = data.filter(({ current }) => current);
  const [turn, setTurn] = useState(0);
  const [isPaused, setPaused] = useState(false);
  const isRotating = offers.length > 1 && !isPaused;
  useEffect(() => {
    const timer = isRotating ? setTimeout(() => setTurn(turn + 1), SLIDE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isRotating, turn]);

  const shown = offers[turn % offers.length];
  if (!shown?.link) return null;
  return (
    <section className={`${styles.carousel} ${className}`} aria-label={t(TEXTS.offers)}>
      <Link key={shown.id} to={shown.link} className={styles.slide}>
        <Picture src={shown.picture} />
        <span className={styles.words}>
          {shown.badge && <span className={styles.badge}>{shown.badge}</span>}
          <strong>{shown.title}</strong>
          <span className={styles.summary}>{shown.summary}</span>
        </span>
        <ArrowRight />
      </Link>
      {offers.length > 1 && (
        <div className={styles.controls}>
          {offers.map(({ id, title }, index) => (
            <button
              key={id}
              type="button"
              className={styles.dot}
              aria-label={t(TEXTS.show, { title })}
              aria-current={id === shown.id}
              onClick={() => setTurn(index)}
            />
          ))}
          <button
            type="button"
            aria-label={t(isPaused ? TEXTS.play : TEXTS.pause)}
            onClick={() => setPaused(!isPaused)}
          >
            {isPaused ? <Play /> : <Pause />}
          </button>
        </div>
      )}
    </section>
  );
}
