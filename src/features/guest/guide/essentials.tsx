import type { ReactNode } from 'react';
import type { Contacts } from '@contract/api/content';
import type { Guide } from '@contract/api/guide';
import { Article } from '@/components/article';
import { Panel } from '@/components/page';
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
  phones: { ru: 'Телефоны', en: 'Phone numbers' },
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
          {articles.map((article, index) => (
            <Article key={index} {...article} />
          ))}
        </div>
      )}
    </>
  );
}
