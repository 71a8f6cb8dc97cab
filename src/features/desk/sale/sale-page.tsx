import { Button } from '@mantine/core';
import { Link2, UserRoundPen } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router-dom';
import { addDays, type Day, isDay } from '@contract/dates';
import { LINKED_SALES, NO_OWN_SALES } from '@contract/linked-sales';
import { Callout } from '@/components/callout';
import { Page } from '@/components/page';
import { Empty, Loading } from '@/components/states';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { randomKey } from '@/lib/idempotency';
import { useApi } from '@/lib/use-api';
import { SaleForm } from './sale-form';
import { newRoom } from './sale-values';

const TEXTS = {
  title: { ru: 'Быстрая бронь', en: 'Quick booking' },
  linked: { ru: 'Номера продаёт TravelLine', en: 'TravelLine sells the rooms' },
  someLinked: { ru: 'Часть категорий продаёт TravelLine', en: 'TravelLine sells some of the categories' },
  bookThere: {
    ru: 'Бронируйте их там: через пару минут бронь появится здесь.',
    en: 'Book them there, and the booking shows up here within two minutes.',
  },
  prices: { ru: 'Наличие и цены', en: 'Availability and prices' },
  guided: { ru: 'По шагам, вместе с гостем', en: 'Step by step, with the guest' },
} satisfies Texts;

/** The chart opens it with `start`, `finish`, `category` and `door`. */
function Sale({ name, query }: { name: string; query: URLSearchParams }): ReactNode {
  const { today, night_in_progress } = useHotel();
  const dayIn = (key: string): Day | undefined => [query.get(key) ?? ''].find(isDay);
  const start = dayIn('start') ?? night_in_progress ?? today;
  const dates = { start, finish: dayIn('finish') ?? addDays(start, 1) };
  const asked = query.get('category');
  const { data: categories, error } = useApi('GET /desk/sale/rooms', asked ? dates : null, { quiet: true });
  if (asked && !categories && !error) return <Loading />;
  const category = categories?.find(({ id }) => id === asked);
  const rooms = category && [newRoom(category, query.get('door') ?? undefined)];
  return <SaleForm name={name} blank={{ ...dates, rooms, via: 'phone', deal_kind: 'none' }} />;
}

/** A booking on one page. Its address names the draft, so a reload finds it and the menu starts afresh. */
export function SalePage(): ReactNode {
  const t = useT();
  const [query] = useSearchParams();
  const { features } = useHotel();
  const name = query.get('draft');
  if (!name) return <Navigate replace to={`?${new URLSearchParams([...query, ['draft', randomKey()]]).toString()}`} />;
  const guided = (
    <Button variant="default" component={Link} to="/desk/new" leftSection={<UserRoundPen />}>
      {t(TEXTS.guided)}
    </Button>
  );
  const prices = (
    <Button component={Link} to="/desk/new">
      {t(TEXTS.prices)}
    </Button>
  );

  if (features.includes(NO_OWN_SALES)) {
    return (
      <Page title={t(TEXTS.title)}>
        <Empty icon={Link2} title={t(TEXTS.linked)} hint={t(TEXTS.bookThere)}>
          {prices}
        </Empty>
      </Page>
    );
  }

  return (
    <Page title={t(TEXTS.title)} actions={guided}>
      {features.includes(LINKED_SALES) && (
        <Callout icon={Link2} title={t(TEXTS.someLinked)} actions={prices}>
          {t(TEXTS.bookThere)}
        </Callout>
      )}
      <Sale key={name} name={name} query={query} />
    </Page>
  );
}
