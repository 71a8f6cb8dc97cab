import { Button } from '@mantine/core';
import { CalendarSync, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';

import { Page, Panel } from '@/components/page';
import { Empty, Loaded } from '@/components/states';
import { ChangedStays, useFeedStays } from '@/entities/desk/feed-stays';
import { Overlaps } from '@/entities/desk/overlap-alert';
import { useChannels } from '@/entities/desk/use-channels';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useAction } from '@/lib/use-action';
import { LinkPanel } from './link-panel';
import { ListingRow, SettingsButton } from './listing-row';

const TEXTS = {
  title: { ru: 'Площадки', en: 'Channels' },
  lead: {
    ru: 'Календари других площадок обновляются каждые 10 минут. Проданные там ночи снимаются с продажи здесь.',
    en: 'Other channels’ calendars are read every 10 minutes. Nights sold there go off sale here.',
  },
  sync: { ru: 'Обновить сейчас', en: 'Read now' },
  none: { ru: 'Календари площадок не подключены', en: 'No channel’s calendar is connected' },
  noneHint: {
    ru: 'Управляющий может добавить Авито, Суточно.ру или другую площадку с календарём iCal в настройках.',
    en: 'A manager can add Airbnb, Avito or any other channel with an iCal calendar in Settings.',
  },
} satisfies Texts;

export function ChannelsPage(): ReactNode {
  const t = useT();
  const reply = useChannels();
  const read = async (emptied?: string): Promise<unknown> =>
    reply.mutate(await api('POST /desk/channels/sync', { emptied }), { revalidate: false });
  const readAll = useAction(read);
  const { changed } = useFeedStays();
  const actions = (
    <>
      <SettingsButton />
      <Button
        variant="default"
        leftSection={<RefreshCw size={18} />}
        loading={readAll.isBusy}
        onClick={() => readAll.run()}
      >
        {t(TEXTS.sync)}
      </Button>
    </>
  );
  return (
    <Page title={t(TEXTS.title)} lead={t(TEXTS.lead)} actions={actions}>
      <LinkPanel />
      <Loaded reply={reply}>
        {({ overlaps, listings }) => (
          <>
            <Overlaps overlaps={overlaps} />
            <ChangedStays stays={changed} />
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
