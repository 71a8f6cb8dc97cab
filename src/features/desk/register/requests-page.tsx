import { IdCard } from 'lucide-react';
import type { ReactNode } from 'react';
import { MINUTE_MS } from '@contract/dates';
import { Page } from '@/components/page';
import { Empty, Loaded } from '@/components/states';
import { Sought } from '@/entities/desk/sought';
import { type Texts, useT } from '@/i18n/translate';
import { useApi } from '@/lib/use-api';
import styles from './register.module.css';
import { RequestCard } from './request-card';

const TEXTS = {
  title: { ru: 'Заселение', en: 'Check-ins' },
  none: { ru: 'Никто не ждёт', en: 'Nobody is waiting' },
  noneHint: {
    ru: 'Здесь появятся гости, которые заселяются сами и ждут проверки документа или помощи.',
    en: 'Guests who check in by themselves appear here when they need a document check, or help.',
  },
} satisfies Texts;

export function RequestsPage(): ReactNode {
  const t = useT();
  // No event is sent when a request or its photos expire, so the list is also polled.
  const reply = useApi('GET /desk/requests', undefined, {
    live: ['requests', 'booking'],
    refreshInterval: MINUTE_MS,
    quiet: true,
  });
  return (
    <Page title={t(TEXTS.title)}>
      <Loaded reply={reply} empty={<Empty icon={IdCard} title={t(TEXTS.none)} hint={t(TEXTS.noneHint)} />}>
        {(requests) => (
          <div className={styles.cards}>
            {requests.map((request, place) => (
              <Sought key={request.id} id={request.id}>
                <RequestCard request={request} place={place} />
              </Sought>
            ))}
          </div>
        )}
      </Loaded>
    </Page>
  );
}
