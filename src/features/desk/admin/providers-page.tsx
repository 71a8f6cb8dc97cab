import styles from './admin.module.css';
import { Badge, Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Page, Panel } from '@/components/page';
import { Problem } from '@/components/problem';
import { Loaded } from '@/components/states';
import { ProviderForm } from '@/entities/provider-keys/provider-form';
import { PROVIDER_WORDS } from '@/entities/provider-keys/words';
import { Sheet } from '@/entities/settings/sheet';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { useApi } from '@/lib/use-api';

const TEXTS = {
  title: { ru: 'Подключения', en: 'Connections' },
  lead: {
    ru: 'Ключи хранятся только на сервере: их больше не покажут, и в резервную копию они не попадают.',
    en: 'Keys stay on the server. They are never shown again, and no backup holds them.',
  },
  on: { ru: 'Подключено', en: 'Connected' },
  off: { ru: 'Не подключено', en: 'Not connected' },
  lost: { ru: 'Нужен ключ', en: 'Key needed' },
  demo: COMMON.demo,
  match: { ru: 'Сопоставить номера', en: 'Match the rooms' },
  lostFeeds: {
    ru: 'После восстановления из копии введите заново адреса календарей: {names}. Это делается в настройках площадок.',
    en: 'After the restore, enter the calendar addresses again for {names}. They are in the settings of the channels.',
  },
} satisfies Texts;

const COLORS = { on: 'green', off: 'gray', lost: 'red', demo: 'gray' };

export function ProvidersPage(): ReactNode {
  const t = useT();
  const reply = useApi('GET /desk/providers');
  return (
    <Sheet>
      <Page title={t(TEXTS.title)} lead={t(TEXTS.lead)}>
        <Loaded reply={reply}>
          {({ providers, lost_feeds }) => (
            <>
              {lost_feeds.length > 0 && <Problem>{t(TEXTS.lostFeeds, { names: lost_feeds.join(', ') })}</Problem>}
              <div className={styles.cards}>
                {providers.map(({ id, state }) => (
                  <Panel
                    key={id}
                    title={t(PROVIDER_WORDS[id].title)}
                    actions={<Badge color={COLORS[state]}>{t(TEXTS[state])}</Badge>}
                  >
                    <Text c="dimmed">{t(PROVIDER_WORDS[id].purpose)}</Text>
                    <ProviderForm provider={id} />
                    {id === 'travelline' && state === 'on' && (
                      <Button component={Link} to="/desk/channels" variant="light">
                        {t(TEXTS.match)}
                      </Button>
                    )}
                  </Panel>
                ))}
              </div>
            </>
          )}
        </Loaded>
      </Page>
    </Sheet>
  );
}
