import { useDebouncedValue } from '@mantine/hooks';
import { CornerUpLeft, Inbox, Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { Choices } from '@/components/choices';
import { TextBox } from '@/components/form/text-box';
import { PAGE, ShowMore } from '@/components/show-more';
import { Empty, Loaded } from '@/components/states';
import { relativeTime, useNow } from '@/entities/chat-thread/relative-time';
import { type Texts, useLanguage, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useApi } from '@/lib/use-api';
import styles from './inbox.module.css';
import { guestName, kioskName } from './names';

const TEXTS = {
  chats: { ru: 'Диалоги', en: 'Conversations' },
  search: { ru: 'Имя, телефон или email', en: 'Name, phone or email' },
  open: { ru: 'В работе', en: 'Open' },
  closed: { ru: 'Завершённые', en: 'Closed' },
  none: { ru: 'Здесь пусто', en: 'Nothing here' },
  noneHint: {
    ru: 'Когда гость напишет, диалог появится сам.',
    en: 'A conversation appears as soon as a guest writes.',
  },
  notFound: { ru: 'Никого не нашли. Проверьте написание.', en: 'No matches. Check the spelling.' },
  unread: { ru: 'Непрочитанных: {n}', en: 'Unread: {n}' },
  answered: { ru: 'Ответ отеля', en: 'The hotel’s answer' },
} satisfies Texts;

const SEARCH_DELAY_MS = 200;

export function ChatList({ chosenId }: { chosenId: number | null }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { timezone } = useHotel();
  const now = useNow();
  const [folder, setFolder] = useState<'open' | 'closed'>('open');
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed.trim(), SEARCH_DELAY_MS);
  const [limit, setLimit] = useState(PAGE);
  const reply = useApi(
    'GET /desk/chat/list',
    { closed: folder === 'closed', search, limit },
    { live: 'chat', keepPreviousData: true },
  );
  const folders = (['open', 'closed'] as const).map((value) => ({ value, label: t(TEXTS[value]) }));
  return (
    <section className={styles.list} aria-label={t(TEXTS.chats)}>
      <div className={styles.filters}>
        <TextBox
          aria-label={t(TEXTS.search)}
          placeholder={t(TEXTS.search)}
          leftSection={<Search />}
          maxLength={100}
          value={typed}
          onChange={setTyped}
        />
        {!search && (
          <Choices
            look="pills"
            hideLabel
            label={t(TEXTS.chats)}
            options={folders}
            value={folder}
            onChange={setFolder}
          />
        )}
      </div>
      <Loaded reply={reply}>
        {({ chats, more }) => (
          <div className={styles.rows}>
            {chats.length === 0 && (
              <Empty icon={Inbox} title={t(TEXTS.none)} hint={t(search ? TEXTS.notFound : TEXTS.noneHint)} />
            )}
            {chats.map((chat) => (
              <Link
                key={chat.id}
                to={`?id=${chat.id}`}
                className={styles.row}
                aria-current={chat.id === chosenId}
                data-unread={chat.unread > 0 || undefined}
              >
                <strong>
                  {guestName(chat, t)} {chat.kiosk !== null && <small>{kioskName(chat.kiosk, t)}</small>}
                </strong>
                <time>{relativeTime(chat.updated_at, now, language, timezone)}</time>
                <span>
                  {chat.answered && <CornerUpLeft role="img" aria-hidden={false} aria-label={t(TEXTS.answered)} />}
                  {chat.preview}
                </span>
                {chat.unread > 0 && (
                  <b role="img" aria-label={t(TEXTS.unread, { n: chat.unread })}>
                    {chat.unread}
                  </b>
                )}
              </Link>
            ))}
            {more && <ShowMore list={t(TEXTS.chats)} variant="subtle" fullWidth limit={limit} onLimit={setLimit} />}
          </div>
        )}
      </Loaded>
    </section>
  );
}
