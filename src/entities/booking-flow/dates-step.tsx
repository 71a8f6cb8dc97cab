import { Button, Text } from '@mantine/core';
import { ArrowRight, Moon } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionBar } from '@/components/action-bar';
import { Panel, WithAside } from '@/components/page';
import { withParties } from '@/entities/stay-pickers/draft';
import { PartiesPicker } from '@/entities/stay-pickers/party-picker';
import { StayCalendar } from '@/entities/stay-pickers/stay-calendar';
import { describeItinerary } from '@/entities/stay-pickers/stay-words';
import type { ItineraryEditor } from '@/entities/stay-pickers/use-itinerary';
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
    en: 'Check in straight away. It counts as one night, with check-out by {time} today.',
  },
  walkInAction: { ru: 'Номер на эту ночь', en: 'A room for tonight' },
} satisfies Texts;

export function DatesStep({
  itinerary,
  change,
  forGuest,
  onDone,
}: ItineraryEditor & { onDone: () => void }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { night_in_progress: nightInProgress, today, check_out } = useHotel();
  const parties = itinerary.rooms.map((room) => room.party);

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
              onChange={(changed) => change({ rooms: withParties(itinerary.rooms, changed) })}
            />
          </Panel>
        }
      >
        <Panel>
          <StayCalendar
            start={itinerary.start}
            finish={itinerary.finish}
            priced={{ rooms: parties, for_guest: forGuest }}
            onChange={change}
          />
        </Panel>
      </WithAside>
      <ActionBar
        summary={
          <>
            <strong>{format.dayRange(itinerary.start, itinerary.finish)}</strong>
            <small>{describeItinerary(format, itinerary)}</small>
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
