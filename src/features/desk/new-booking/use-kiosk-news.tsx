import { Alert, Button, Group } from '@mantine/core';
import { RefreshCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { KioskDraft } from '@contract/api/kiosks';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { notices } from '@/lib/notices';
import { scrollToTop } from '@/lib/scroll';
import { useApi } from '@/lib/use-api';
import { keptHandover, takeOver } from './desk-draft';

const TEXTS = {
  changed: { ru: 'Гость изменил бронь на киоске', en: 'The guest has changed the booking at the kiosk' },
  signedIn: { ru: 'Гость вошёл в личный кабинет на киоске', en: 'The guest has signed in at the kiosk' },
  stale: { ru: 'Здесь открыт прежний вариант.', en: 'What you have here is the earlier version.' },
  take: { ru: 'Взять новый вариант', en: 'Take the new version' },
  keep: { ru: 'Оставить этот', en: 'Keep this one' },
  decide: {
    ru: 'Бронь не сохранена: сначала решите, какой вариант оформить',
    en: 'Booking not saved: first decide which version to book',
  },
} satisfies Texts;

interface KioskNews {
  /** Tells staff that the kiosk's draft is no longer the one that they opened. */
  news: ReactNode;
  /** Asks the server afresh, and says so if it is not. */
  isUpToDate: () => Promise<boolean>;
}

const outline = ({ draft, guest }: KioskDraft): string => JSON.stringify([draft, guest?.user_id]);

/** Follows the kiosk that the desk's draft of this name came from. */
export function useKioskNews(name: string): KioskNews {
  const [t, navigate] = [useT(), useNavigate()];
  const [handover, setHandover] = useState(() => keptHandover(name).read());
  const seen = handover?.seen;
  const asked = seen ? { draft_id: String(seen.draft.id) } : null;
  const reply = useApi('GET /desk/calls/draft', asked, { live: 'reception-calls', quiet: true });
  const isNews = (now?: KioskDraft | null): now is KioskDraft => Boolean(seen && now && outline(now) !== outline(seen));
  // News that was never answered still stands after the call has ended.
  const [latest, setLatest] = useState<KioskDraft>();
  if (reply.data && !reply.isValidating && reply.data !== latest) setLatest(reply.data);

  function keep(now: KioskDraft): void {
    const next = { member: handover?.member ?? null, seen: now };
    keptHandover(name).write(next);
    setHandover(next);
  }

  return {
    async isUpToDate() {
      const now = asked && (await api('GET /desk/calls/draft', asked));
      if (!isNews(now ?? latest)) return true;
      await reply.mutate(now, { revalidate: false });
      notices.warning(TEXTS.decide);
      scrollToTop();
      return false;
    },
    news: isNews(latest) && (
      <Alert
        color="yellow"
        icon={<RefreshCw />}
        title={t(latest.guest && !seen?.guest ? TEXTS.signedIn : TEXTS.changed)}
        w="100%"
        maw="86rem"
        mx="auto"
      >
        <Group gap="xs">
          <p style={{ flex: '1 1 16rem' }}>{t(TEXTS.stale)}</p>
          <Button variant="default" onClick={() => keep(latest)}>
            {t(TEXTS.keep)}
          </Button>
          <Button onClick={() => void navigate(takeOver(latest.draft, latest.guest), { replace: true })}>
            {t(TEXTS.take)}
          </Button>
        </Group>
      </Alert>
    ),
  };
}
