import { Button, Text } from '@mantine/core';
import { ArrowRight, Moon } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionBar } from '@/components/action-bar';
import { Panel, WithAside } from '@/components/page';
import { withParties } from '@/entities/stay-pickers/draft';
import { PartiesPicker } from '@/entities/stay-pickers/party-picker';
import { StayCalendar } from '@/entities/stay-pickers/stay-calendar';
import { describeStay } from '@/entities/stay-pickers/stay-words';
import type { StayEditor } from '@/entities/stay-pickers/use-stay-draft';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';

export const SEARCH_TEXTS = {
  guests: { ru: 'Гости', en: 'Guests' },
  showRooms: { ru: 'Показать номера', en: 'Show rooms' },
} satisfies Texts;

const TEXTS = {
  walkIn: { ru: 'Нужен номер прямо сейчас?', en: 'Need a room right now?' },
  walkInHint: {
    ru: 'Заселим сразу. Это одна ночь, с выездом сегодня до {time}.',
    en: 'Move in at once. It counts as one night, with check-out by {time} today.',
  },
  walkInAction: { ru: 'Номер на эту ночь', en: 'A room for this night' },
} satisfies Texts;

export function DatesStep({ stay, change, onDone }: StayEditor & { onDone: () => void }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { night_in_progress: nightInProgress, today, check_out } = useHotel();
  const parties = stay.rooms.map((room) => room.party);

  function walkIn(start: string): void {
    change({ start, finish: today });
    onDone();
  }

  return (
    <>
      {nightInProgress && (
        <Panel
          title={t(TEXTS.walkIn)}
          actions={
            <Button leftSection={<Moon />} onClick={() => walkIn(nightInProgress)}>
              {t(TEXTS.walkInAction)}
            </Button>
          }
        >
          <Text c="dimmed">{t(TEXTS.walkInHint, { time: check_out })}</Text>
        </Panel>
      )}
      <WithAside
        aside={
          <Panel title={t(SEARCH_TEXTS.guests)}>
            <PartiesPicker
              parties={parties}
              onChange={(changed) => change({ rooms: withParties(stay.rooms, changed) })}
            />
          </Panel>
        }
      >
        <Panel>
          <StayCalendar start={stay.start} finish={stay.finish} parties={parties} onChange={change} />
        </Panel>
      </WithAside>
      <ActionBar
        summary={
          <>
            <strong>{format.dayRange(stay.start, stay.finish)}</strong>
            <small>{describeStay(format, stay)}</small>
          </>
        }
      >
        <Button size="lg" rightSection={<ArrowRight />} onClick={onDone}>
          {t(SEARCH_TEXTS.showRooms)}
        </Button>
      </ActionBar>
    </>
  );
}
