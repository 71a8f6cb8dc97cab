import { Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { Search, SearchX, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import type { Found } from '@contract/api/desk';
import { formatPhone } from '@contract/phone';
import { Page, Panel } from '@/components/page';
import { Empty, Loaded } from '@/components/states';
import { BookingList, NAMELESS } from '@/entities/desk/booking-list';
import styles from '@/entities/desk/lists.module.css';
import { type Texts, useT } from '@/i18n/translate';
import { guestPath } from '@/lib/paths';
import { useApi } from '@/lib/use-api';

const TEXTS = {
  title: { ru: 'Поиск', en: 'Search' },
  start: { ru: 'Кого ищем?', en: 'Who are you looking for?' },
  hint: {
    ru: 'Хватит части фамилии, четырёх цифр телефона или брони, email или номера комнаты.',
    en: 'Enter part of a name, four digits of a phone or booking number, an email, or a room number.',
  },
  nothing: { ru: 'Ничего не нашлось', en: 'No results' },
  bookings: { ru: 'Брони', en: 'Bookings' },
  guests: { ru: 'Гости с личным кабинетом', en: 'Guests with an account' },
  more: { ru: 'Показаны не все совпадения. Уточните запрос.', en: 'There are more matches. Type a little more.' },
} satisfies Texts;

const TYPING_PAUSE_MS = 150;

function Results({ found: { bookings, guests, more } }: { found: Found }): ReactNode {
  const t = useT();
  if (bookings.length + guests.length === 0)
    return <Empty icon={SearchX} title={t(TEXTS.nothing)} hint={t(TEXTS.hint)} />;
  return (
    <>
      {bookings.length > 0 && (
        <Panel title={t(TEXTS.bookings)}>
          <BookingList rows={bookings} />
        </Panel>
      )}
      {guests.length > 0 && (
        <Panel title={t(TEXTS.guests)}>
          <ul className={styles.list}>
            {guests.map(({ user_id, name, phone }) => (
              <li key={user_id}>
                <Link className={styles.row} to={guestPath(user_id)}>
                  <span className={styles.door}>
                    <UserRound />
                  </span>
                  <span className={styles.what}>
                    <strong>{name || t(NAMELESS)}</strong>
                    <small>{formatPhone(phone)}</small>
                  </span>
                </Link>
              </li>
            ))}
          </ul>
        </Panel>
      )}
      {more && <Text c="dimmed">{t(TEXTS.more)}</Text>}
    </>
  );
}

export function SearchPage(): ReactNode {
  const t = useT();
  const [params] = useSearchParams();
  const [q] = useDebouncedValue(params.get('q')?.trim() ?? '', TYPING_PAUSE_MS);
  const reply = useApi('GET /desk/search', q ? { q } : null, { keepPreviousData: true });
  return (
    <Page title={t(TEXTS.title)} narrow>
      {q ? (
        <Loaded reply={reply}>{(found) => <Results found={found} />}</Loaded>
      ) : (
        <Empty icon={Search} title={t(TEXTS.start)} hint={t(TEXTS.hint)} />
      )}
    </Page>
  );
}
