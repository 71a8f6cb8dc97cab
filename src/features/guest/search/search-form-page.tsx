import { Button, Modal, Stack } from '@mantine/core';
import { ArrowRight, CalendarDays } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import lobby from '@/assets/lobby.svg';
import { Page, Panel } from '@/components/page';
import { Picture } from '@/components/picture';
import { SEARCH_TEXTS } from '@/entities/booking-flow/dates-step';
import { guestDraft, withParties } from '@/entities/stay-pickers/draft';
import { PartiesPicker } from '@/entities/stay-pickers/party-picker';
import { StayCalendar } from '@/entities/stay-pickers/stay-calendar';
import { useItinerary } from '@/entities/stay-pickers/use-itinerary';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import styles from './search-form-page.module.css';

const TEXTS = {
  title: { ru: 'Поиск номера', en: 'Find a room' },
  dates: { ru: 'Даты поездки', en: 'Your dates' },
  done: { ru: 'Готово', en: 'Done' },
} satisfies Texts;

/** The compact search form, which leads to the choice of room. */
export const SearchFormPage = observer(function SearchFormPage(): ReactNode {
  const t = useT();
  const format = useFormat();
  const { brand, tagline } = useHotel();
  const { itinerary, change } = useItinerary(guestDraft);
  const [isChoosingDates, setChoosingDates] = useState(false);
  const parties = itinerary.rooms.map((room) => room.party);
  return (
    <Page narrow title={t(TEXTS.title)} lead={tagline}>
      <Panel>
        <Picture src={brand.cover} fallback={lobby} ratio="21 / 9" className={styles.rounded} />
        <Button variant="default" size="lg" leftSection={<CalendarDays />} onClick={() => setChoosingDates(true)}>
          {format.dayRange(itinerary.start, itinerary.finish)}
        </Button>
        <PartiesPicker
          parties={parties}
          onChange={(changed) => change({ rooms: withParties(itinerary.rooms, changed) })}
        />
        <Button component={Link} to="/booking/index?step=rooms" size="lg" rightSection={<ArrowRight />}>
          {t(SEARCH_TEXTS.showRooms)}
        </Button>
      </Panel>
      <Modal opened={isChoosingDates} onClose={() => setChoosingDates(false)} title={t(TEXTS.dates)} size="56rem">
        <Stack>
          <StayCalendar
            start={itinerary.start}
            finish={itinerary.finish}
            priced={{ rooms: parties }}
            onChange={change}
          />
          <Button size="lg" onClick={() => setChoosingDates(false)}>
            {t(TEXTS.done)}
          </Button>
        </Stack>
      </Modal>
    </Page>
  );
});
