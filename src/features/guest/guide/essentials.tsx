import type { ReactNode } from 'react';
import type { Contacts } from '@contract/api/content';
import type { Guide } from '@contract/api/guide';
import { Panel } from '@/components/page';
import { Picture } from '@/components/picture';
import { Prose } from '@/components/prose';
import { Row, Rows } from '@/components/rows';
import { phoneWay, Ways } from '@/components/ways';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import styles from './guide.module.css';

const TEXTS = {
  hours: { ru: 'Часы работы', en: 'Opening hours' },
  checkIn: { ru: 'Заезд', en: 'Check-in' },
  checkOut: { ru: 'Выезд', en: 'Check-out' },
  from: { ru: 'с {time}', en: 'from {time}' },
  by: { ru: 'до {time}', en: 'by {time}' },
  phones: { ru: 'Телефоны', en: 'Phones' },
} satisfies Texts;

/** What a guest asks reception first, and then the hotel's own articles. */
export function Essentials({ contacts, articles }: { contacts: Contacts; articles: Guide['articles'] }): ReactNode {
  const [t, hotel] = [useT(), useHotel()];
  return (
    <>
      <div className={styles.pair}>
        <Panel title={t(TEXTS.hours)}>
          <Rows>
            {contacts.hours.map(({ title, time }) => (
              <Row key={title + time} label={title}>
                {time}
              </Row>
            ))}
            <Row label={t(TEXTS.checkIn)}>{t(TEXTS.from, { time: hotel.check_in })}</Row>
            <Row label={t(TEXTS.checkOut)}>{t(TEXTS.by, { time: hotel.check_out })}</Row>
          </Rows>
        </Panel>
        <Ways title={t(TEXTS.phones)} ways={contacts.phones.map(phoneWay)} />
      </div>
      {articles.length > 0 && (
        <div className={styles.articles}>
          {articles.map(({ title, text, picture }, index) => (
            <article key={index} className={styles.article}>
              {picture && <Picture src={picture} ratio="2 / 1" />}
              <div className={styles.words}>
                <h2>{title}</h2>
                <Prose markdown={text} />
              </div>
            </article>
          ))}
        </div>
      )}
    </>
  );
}
