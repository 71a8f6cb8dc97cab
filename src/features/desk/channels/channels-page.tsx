import { Button, CopyButton } from '@mantine/core';
import { CalendarSync, Check, Copy, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { IncomingFeed, Listing } from '@contract/api/operations';
import { Page, Panel } from '@/components/page';
import { Empty, Loaded } from '@/components/states';
import { Overlaps } from '@/entities/desk/overlap-alert';
import { useChannels } from '@/entities/desk/use-channels';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useAction } from '@/lib/use-action';
import styles from './channels.module.css';

const TEXTS = {
  title: { ru: 'Площадки', en: 'Channels' },
  lead: {
    ru: 'Календари других площадок обновляются каждые 10 минут. Занятые там ночи снимаются с продажи здесь.',
    en: "Other channels' calendars are read every 10 minutes. Nights that are taken there go off sale here.",
  },
  sync: { ru: 'Обновить сейчас', en: 'Read now' },
  none: { ru: 'Площадки не подключены', en: 'No channels are connected' },
  noneHint: {
    ru: 'Их перечисляют в файле отеля, в разделе channels.',
    en: 'List them under channels in the hotel file.',
  },
  ourCalendar: {
    ru: 'Наш календарь: укажите этот адрес на площадке',
    en: 'Our calendar: give this address to the channel',
  },
  copy: { ru: 'Копировать', en: 'Copy' },
  copied: { ru: 'Скопировано', en: 'Copied' },
  notRead: { ru: 'Адрес календаря площадки не указан', en: "The channel's own calendar is not set" },
  blocked: { ru: 'Занято ночей: {n}', en: 'Nights taken: {n}' },
  readAt: { ru: 'Обновлено {time}', en: 'Last read {time}' },
  keptBroken: { ru: '{problem}. Прежние даты остаются закрытыми.', en: '{problem}. Its earlier dates stay closed.' },
  keptEmptied: {
    ru: 'Прежние даты останутся закрытыми 6 часов. Если на площадке действительно нет броней, откройте их сейчас.',
    en: 'Its earlier dates stay closed for 6 hours. If the channel really has no bookings, open them now.',
  },
  release: { ru: 'Открыть даты', en: 'Open the dates' },
} satisfies Texts;

const STATES = {
  waiting: { ru: 'Ещё не обновлялся', en: 'Not read yet' },
  ok: { ru: 'Работает', en: 'Working' },
  emptied: { ru: 'Календарь внезапно опустел', en: 'Suddenly empty' },
  broken: { ru: 'Не удаётся обновить', en: 'Cannot be read' },
} satisfies Texts;

function FeedState({ feed, onRelease }: { feed: IncomingFeed; onRelease: () => Promise<unknown> }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const release = useAction(onRelease);
  return (
    <>
      <p className={styles.state} data-state={feed.state}>
        {t(STATES[feed.state])}
      </p>
      {feed.problem && <p>{t(TEXTS.keptBroken, { problem: feed.problem })}</p>}
      {feed.state === 'emptied' && <p>{t(TEXTS.keptEmptied)}</p>}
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
    </>
  );
}

function ListingRow({ listing, onRelease }: { listing: Listing; onRelease: () => Promise<unknown> }): ReactNode {
  const t = useT();
  return (
    <div className={styles.listing}>
      <div>
        <h3>
          {listing.category_name} <small>{listing.id}</small>
        </h3>
        {listing.incoming ? <FeedState feed={listing.incoming} onRelease={onRelease} /> : <p>{t(TEXTS.notRead)}</p>}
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
      </div>
    </div>
  );
}

export function ChannelsPage(): ReactNode {
  const t = useT();
  const reply = useChannels();
  const read = async (emptied?: string): Promise<unknown> =>
    reply.mutate(await api('POST /desk/channels/sync', { emptied }), { revalidate: false });
  const readAll = useAction(read);
  const syncButton = (
    <Button
      variant="default"
      leftSection={<RefreshCw size={18} />}
      loading={readAll.isBusy}
      onClick={() => readAll.run()}
    >
      {t(TEXTS.sync)}
    </Button>
  );
  return (
    <Page title={t(TEXTS.title)} lead={t(TEXTS.lead)} actions={syncButton}>
      <Loaded reply={reply}>
        {({ overlaps, listings }) => (
          <>
            <Overlaps overlaps={overlaps} />
            {listings.length === 0 && <Empty icon={CalendarSync} title={t(TEXTS.none)} hint={t(TEXTS.noneHint)} />}
            {[...new Set(listings.map(({ channel }) => channel))].map((name) => (
              <Panel key={name} title={name}>
                {listings
                  .filter(({ channel }) => channel === name)
                  .map((listing) => (
                    <ListingRow key={listing.id} listing={listing} onRelease={() => read(listing.id)} />
                  ))}
              </Panel>
            ))}
          </>
        )}
      </Loaded>
    </Page>
  );
}
