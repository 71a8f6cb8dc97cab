import { Button } from '@mantine/core';
import { Check, Sparkles, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Output } from '@contract/api';
import type { CaredRoom } from '@contract/api/housekeeping';
import { MINUTE_MS } from '@contract/dates';
import { may } from '@contract/permissions';
import { ActionBar } from '@/components/action-bar';
import { Page, Panel } from '@/components/page';
import { Empty, Loaded } from '@/components/states';
import { RoomFaults, useRoomFaults } from '@/entities/desk/room-faults';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useApi } from '@/lib/use-api';
import { useUser } from '@/lib/user';
import { FaultDialog } from './fault-dialog';
import { MarkButton } from './mark-button';
import { OtherRooms } from './other-rooms';
import { RoomCard } from './room-card';
import styles from './rooms.module.css';
import { ROOM_WORDS } from './texts';

const TEXTS = {
  title: { ru: 'Уборка', en: 'Housekeeping' },
  dirty: { ru: 'Убрать', en: 'To clean' },
  leaving: { ru: 'Освободятся сегодня', en: 'To be vacated today' },
  ready: { ru: 'Готовы', en: 'Ready' },
  other: { ru: 'Остальные номера', en: 'Other rooms' },
  allClean: { ru: 'Всё убрано', en: 'Nothing to clean' },
  allCleanHint: {
    ru: 'Номер появится здесь, как только из него выедут.',
    en: 'A room appears here as soon as its guests check out.',
  },
  isClean: { ru: 'Номер {door} убран', en: 'Room {door} is clean' },
  undo: { ru: 'Отменить', en: 'Undo' },
} satisfies Texts;

type Stage = 'dirty' | 'leaving' | 'ready' | 'other';

function stageOf({ dirty, departure, arrival, cleaned_at }: CaredRoom): Stage {
  if (dirty) return 'dirty';
  if (departure) return 'leaving';
  return arrival || cleaned_at !== null ? 'ready' : 'other';
}

function Round({ today, rooms }: Output<'GET /desk/housekeeping'>): ReactNode {
  const t = useT();
  const faults = useRoomFaults();
  const [faulty, setFaulty] = useState<CaredRoom>();
  const [lastDoor, setLastDoor] = useState<string>();
  const justCleaned = rooms.find(({ door, dirty }) => door === lastDoor && !dirty);
  const at = (stage: Stage): CaredRoom[] => rooms.filter((room) => stageOf(room) === stage);

  const section = (stage: Stage, content: ReactNode): ReactNode =>
    at(stage).length > 0 && (
      <section className={styles.stage} aria-label={t(TEXTS[stage])}>
        <h2>
          {t(TEXTS[stage])} <small>{at(stage).length}</small>
        </h2>
        {content}
      </section>
    );
  const cards = (stage: Stage): ReactNode => (
    <ul className={styles.cards}>
      {at(stage).map((room) => (
        <RoomCard key={room.door} room={room} today={today} faults={faults}>
          <Button variant="default" onClick={() => setFaulty(room)}>
            {t(ROOM_WORDS.fault)}
          </Button>
          {stage === 'dirty' && (
            <MarkButton room={room} as="clean" leftSection={<Check />} onMarked={() => setLastDoor(room.door)}>
              {t(ROOM_WORDS.markClean)}
            </MarkButton>
          )}
          {stage === 'ready' && (
            <MarkButton room={room} as="dirty" variant="default">
              {t(ROOM_WORDS.markDirty)}
            </MarkButton>
          )}
        </RoomCard>
      ))}
    </ul>
  );

  return (
    <>
      {section('dirty', cards('dirty')) || (
        <Panel>
          <Empty icon={Sparkles} title={t(TEXTS.allClean)} hint={t(TEXTS.allCleanHint)} />
        </Panel>
      )}
      {section('leaving', cards('leaving'))}
      {section('ready', cards('ready'))}
      {section('other', <OtherRooms rooms={at('other')} today={today} faults={faults} onFault={setFaulty} />)}
      {faulty && <FaultDialog room={faulty} onClose={() => setFaulty(undefined)} />}
      {justCleaned && (
        <ActionBar summary={<output>{t(TEXTS.isClean, { door: justCleaned.door })}</output>}>
          <MarkButton room={justCleaned} as="dirty" variant="light" leftSection={<Undo2 />}>
            {t(TEXTS.undo)}
          </MarkButton>
        </ActionBar>
      )}
    </>
  );
}

/** Housekeeping's one page. Reception sees it too, with the faults to deal with on top. */
export function RoomsPage(): ReactNode {
  const [t, format, user] = [useT(), useFormat(), useUser()];
  // Also polled: no event is sent at midnight, and a sleeping phone misses events.
  const reply = useApi('GET /desk/housekeeping', undefined, {
    live: ['rooms', 'booking'],
    quiet: true,
    refreshInterval: MINUTE_MS,
    revalidateOnFocus: true,
  });
  const lead = reply.data && format.day(reply.data.today, { weekday: 'long', day: 'numeric', month: 'long' });
  return (
    <Page title={t(TEXTS.title)} lead={lead}>
      {may(user, 'rooms') && <RoomFaults />}
      <Loaded reply={reply}>{(round) => <Round {...round} />}</Loaded>
    </Page>
  );
}
