import { TextInput } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { Search } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import { useT, type Texts } from '@/i18n/translate';
import styles from './bar.module.css';

const TEXTS = {
  search: { ru: 'Найти бронь или гостя', en: 'Find a booking or a guest' },
  hint: { ru: 'Имя, телефон, номер брони или комнаты', en: 'Name, phone, booking or room number' },
} satisfies Texts;

const SEARCH_PATH = '/desk/search';

/** What is typed lives in the address, so Back from a booking returns to the results. */
export function SearchBox(): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const input = useRef<HTMLInputElement>(null);
  const isSearching = useLocation().pathname === SEARCH_PATH;
  const [params] = useSearchParams();
  useHotkeys([['mod+K', () => input.current?.select()]], []);
  return (
    <search className={styles.search}>
      <TextInput
        ref={input}
        type="search"
        autoComplete="off"
        maxLength={100}
        aria-label={t(TEXTS.search)}
        placeholder={t(TEXTS.hint)}
        leftSection={<Search />}
        value={isSearching ? (params.get('q') ?? '') : ''}
        onChange={({ currentTarget }) =>
          void navigate(`${SEARCH_PATH}?q=${encodeURIComponent(currentTarget.value)}`, { replace: isSearching })
        }
      />
    </search>
  );
}
