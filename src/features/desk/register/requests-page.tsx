import { IdCard } from 'lucide-react';
import type { ReactNode } from 'react';
import { MINUTE_MS } from '@contract/dates';
import { Page } from '@/components/page';
import { Empty, Loaded } from '@/components/states';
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
  // A request and its photos run out by the clock, which announces nothing.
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
              <RequestCard key={request.id} request={request} place={place} />
            ))}
          </div>
        )}
      </Loaded>
    </Page>
  );
}
