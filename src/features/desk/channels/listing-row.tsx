import { Button, CopyButton } from '@mantine/core';
import { Check, Copy, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { LeftOut } from '@contract/api/feeds';
import type { IncomingFeed, Listing } from '@contract/api/operations';
import { daysBetween } from '@contract/dates';
import { may } from '@contract/permissions';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useAction } from '@/lib/use-action';
import { useUser } from '@/lib/user';
import styles from './channels.module.css';

const TEXTS = {
  ourCalendar: {
    ru: 'Наш календарь: укажите этот адрес на площадке',
    en: 'Our calendar: give this address to the channel',
  },
  copy: { ru: 'Копировать', en: 'Copy' },
  copied: { ru: 'Скопировано', en: 'Copied' },
  fetchedAt: { ru: 'Площадка загружала его {time}', en: 'The channel last read it {time}' },
  notFetched: { ru: 'Площадка его ещё не загружала', en: 'The channel has not read it yet' },
  notRead: { ru: 'Адрес календаря площадки не указан', en: 'The channel’s own calendar is not set' },
  linked: {
    ru: 'Эту категорию продаёт TravelLine, поэтому календарь площадки не читается, а в нашем закрыты все даты. Подключите площадку через TravelLine.',
    en: 'TravelLine sells this category, so the channel’s calendar is not read, and ours has every date closed. Connect the channel through TravelLine.',
  },
  blocked: { ru: 'Занято ночей: {n}', en: 'Nights taken: {n}' },
  readAt: { ru: 'Обновлено {time}', en: 'Last read {time}' },
  keptBroken: { ru: '{problem}. Прежние даты остаются закрытыми.', en: '{problem}. Its earlier dates stay closed.' },
  keptEmptied: {
    ru: 'Прежние даты останутся закрытыми 6 часов. Если на площадке действительно нет броней, откройте их сейчас.',
    en: 'Its earlier dates stay closed for 6 hours. If the channel really has no bookings, open them now.',
  },
  keptLost: {
    ru: 'Адрес календаря не хранится в резервной копии, поэтому управляющему нужно снова ввести его в настройках. Прежние даты остаются закрытыми, а новые брони с площадки пока не видны.',
    en: 'A backup holds no calendar’s address, so a manager must enter it again in Settings. Its earlier dates stay closed, and its new stays are not seen until then.',
  },
  release: { ru: 'Открыть даты', en: 'Open the dates' },
  settings: { ru: 'Настроить площадки', en: 'Open Settings' },
  leftOut: { ru: 'Не считаем бронями: {n}', en: 'Not counted as stays: {n}' },
  leftOutHint: {
    ru: 'Эти ночи закрыты на площадке, но у нас номер не занимают. Если среди них есть настоящая бронь, внесите её вручную.',
    en: 'These nights are closed on the channel, but take no room here. If one of them is a real stay, enter it by hand.',
  },
} satisfies Texts;

const STATES = {
  waiting: { ru: 'Ещё не обновлялся', en: 'Not read yet' },
  ok: { ru: 'Работает', en: 'Working' },
  emptied: { ru: 'Календарь внезапно опустел', en: 'Suddenly empty' },
  broken: { ru: 'Не удаётся обновить', en: 'Cannot be read' },
  stale: { ru: 'Давно не обновлялся', en: 'Not read lately' },
  lost: { ru: 'Нужно заново ввести адрес', en: 'Its address must be entered again' },
} satisfies Texts;

const REASONS = {
  closure: { ru: 'закрыто площадкой, брони нет', en: 'closed by the channel, with no booking' },
  too_long: { ru: 'слишком долго для брони', en: 'too long for a stay' },
  echo: { ru: 'повтор дат, которые закрыли мы', en: 'repeats dates that we closed' },
} satisfies Texts;

/** Nothing for staff who cannot open Settings. */
export function SettingsButton(): ReactNode {
  const t = useT();
  if (!may(useUser(), 'settings')) return null;
  return (
    <Button variant="default" component={Link} to="/desk/settings/channels" leftSection={<Settings size={18} />}>
      {t(TEXTS.settings)}
    </Button>
  );
}

function LeftOutList({ blocks }: { blocks: readonly LeftOut[] }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  if (blocks.length === 0) return null;
  return (
    // Starts open if a block was skipped for its length, since that may be a real stay.
    <details className={styles.leftOut} open={blocks.some(({ reason }) => reason === 'too_long')}>
      <summary>{t(TEXTS.leftOut, { n: blocks.length })}</summary>
      <ul>
        {blocks.map(({ start, finish, reason }, index) => (
          <li key={index}>
            <b>{format.dayRange(start, finish)}</b> · {format.count('nights', daysBetween(start, finish))} ·{' '}
            {t(REASONS[reason])}
          </li>
        ))}
      </ul>
      <p>{t(TEXTS.leftOutHint)}</p>
    </details>
  );
}

interface ListingRowProps {
  listing: Listing;
  onRelease: () => Promise<unknown>;
}

function FeedState({ feed, onRelease }: { feed: IncomingFeed } & Pick<ListingRowProps, 'onRelease'>): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const release = useAction(onRelease);
  return (
    <>
      <p className={styles.state} data-state={feed.state}>
        {t(STATES[feed.state])}
      </p>
      {feed.problem && <p>{t(TEXTS.keptBroken, { problem: feed.problem })}</p>}
      {feed.state === 'emptied' && <p>{t(TEXTS.keptEmptied)}</p>}
      {feed.state === 'lost' && <p>{t(TEXTS.keptLost)}</p>}
      {feed.read_at !== null && (
        <p>
          {t(TEXTS.blocked, { n: feed.blocked_nights })} · {t(TEXTS.readAt, { time: format.instant(feed.read_at) })}
        </p>
      )}
      {feed.state === 'emptied' && (
        <Button variant="default" mt="xs" loading={release.isBusy} onClick={() => release.run()}>
          {t(TEXTS.release)}
        </Button>
      )}
      <LeftOutList blocks={feed.left_out} />
    </>
  );
}

export function ListingRow({ listing, onRelease }: ListingRowProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { incoming, fetched_at } = listing;
  return (
    <div className={styles.listing}>
      <div>
        <h3>
          {listing.category_name} <small>{listing.id}</small>
        </h3>
        {incoming ? (
          <FeedState feed={incoming} onRelease={onRelease} />
        ) : (
          <p>{t(listing.linked ? TEXTS.linked : TEXTS.notRead)}</p>
        )}
      </div>
      <div>
        <p>{t(TEXTS.ourCalendar)}</p>
        <div className={styles.address}>
          <code>{listing.outgoing_url}</code>
          <CopyButton value={listing.outgoing_url}>
            {({ copied, copy }) => (
              <Button variant="default" leftSection={copied ? <Check size={18} /> : <Copy size={18} />} onClick={copy}>
                {t(copied ? TEXTS.copied : TEXTS.copy)}
              </Button>
            )}
          </CopyButton>
        </div>
        <p>{fetched_at === null ? t(TEXTS.notFetched) : t(TEXTS.fetchedAt, { time: format.instant(fetched_at) })}</p>
      </div>
    </div>
  );
}
