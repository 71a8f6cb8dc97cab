import { Navigation } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Texts, useT } from '@/i18n/translate';
import { isKiosk } from '@/lib/platform';
import styles from './directions.module.css';
import { OutsideLink } from './outside-link';
import { Panel } from './page';
import { fitted } from './picture';
import { Prose } from './prose';
import { QrCode } from './qr-code';

const TEXTS = {
  way: { ru: 'Как добраться', en: 'Getting here' },
  map: { ru: 'Карта окрестностей отеля', en: 'A map of the area around the hotel' },
  route: { ru: 'Построить маршрут', en: 'Get directions' },
  scan: { ru: 'Маршрут на телефоне', en: 'Directions on your phone' },
} satisfies Texts;

interface DirectionsProps {
  /** A picture's path on the server. */
  map: string | null;
  /** Markdown. */
  directions: string;
  /** The place on an online map. */
  url: string | null;
}

export function Directions({ map, directions, url }: DirectionsProps): ReactNode {
  const t = useT();
  if (!map && !directions && !url) return null;
  return (
    <Panel title={t(TEXTS.way)}>
      <div className={styles.directions}>
        {directions && <Prose markdown={directions} />}
        {url && (
          <figure className={styles.code}>
            <QrCode value={url} label={t(TEXTS.route)} size="7.5rem" />
            <figcaption>{t(TEXTS.scan)}</figcaption>
          </figure>
        )}
      </div>
      {map && <img {...fitted(map)} alt={t(TEXTS.map)} className={styles.map} draggable={false} />}
      {url && !isKiosk && (
        <OutsideLink href={url} leftSection={<Navigation />}>
          {t(TEXTS.route)}
        </OutsideLink>
      )}
    </Panel>
  );
}
