import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Ride, Services } from '@contract/api/orders-catalog';
import { DIRECTIONS, MAX_ADDRESS_LENGTH } from '@contract/orders';
import { Choices } from '@/components/choices';
import { CounterRow } from '@/components/counter';
import { TextField } from '@/components/form/fields';
import { Panel } from '@/components/page';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import type { Draft, OrderChoices } from './draft';

const TEXTS = {
  route: { ru: 'Маршрут', en: 'Route' },
  direction: { ru: 'Направление', en: 'Direction' },
  from_hotel: { ru: 'Из отеля', en: 'From the hotel' },
  to_hotel: { ru: 'В отель', en: 'To the hotel' },
  whereTo: { ru: 'Куда', en: 'To' },
  whereFrom: { ru: 'Откуда', en: 'From' },
  points: { ru: 'баллами — до {n} GR', en: 'up to {n} GR in points' },
  address: { ru: 'Адрес', en: 'Address' },
  passengers: { ru: 'Пассажиры', en: 'Passengers' },
  quantity: { ru: 'Количество', en: 'Quantity' },
} satisfies Texts;

/** A ride has no price until it has a place, so it starts with the first. */
export function impliedRoute(draft: Draft, { rides }: Services): Pick<OrderChoices, 'place' | 'direction'> {
  const ride = rides.find(({ id }) => draft.quantityOf(id) > 0);
  if (!ride) return {};
  const { place, direction = 'from_hotel' } = draft.choices;
  return { place: (ride.places.find(({ id }) => id === place) ?? ride.places[0])?.id, direction };
}

interface RideProps extends Pick<OrderChoices, 'place' | 'direction'> {
  draft: Draft;
  ride: Ride;
}

const RideFields = observer(function RideFields({ draft, ride, place, direction }: RideProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { persons = 1 } = draft.choices;
  return (
    <Panel title={t(TEXTS.route)}>
      <Choices
        label={t(TEXTS.direction)}
        hideLabel
        look="pills"
        value={direction}
        options={DIRECTIONS.map((value) => ({ value, label: t(TEXTS[value]) }))}
        onChange={(value) => draft.choose({ direction: value })}
      />
      <Choices
        label={t(direction === 'to_hotel' ? TEXTS.whereFrom : TEXTS.whereTo)}
        value={place}
        options={ride.places.map(({ id, name, price, points }) => ({
          value: id,
          label: name,
          hint: format.money(price) + (points > 0 && !draft.forRoom ? ` · ${t(TEXTS.points, { n: points })}` : ''),
        }))}
        onChange={(value) => draft.choose({ place: value })}
      />
      {ride.places.find(({ id }) => id === place)?.needs_address && (
        <TextField name="address" label={t(TEXTS.address)} maxLength={MAX_ADDRESS_LENGTH} />
      )}
      <CounterRow
        label={t(TEXTS.passengers)}
        value={persons}
        min={1}
        max={ride.seats}
        onChange={(value) => draft.choose({ persons: value })}
      />
    </Panel>
  );
});

/** What decides the price of the chosen service: a ride's route, or how many of an extra. */
export const ServiceFields = observer(function ServiceFields(props: { draft: Draft; services: Services }): ReactNode {
  const { draft, services } = props;
  const t = useT();
  const isChosen = ({ id }: { id: string }): boolean => draft.quantityOf(id) > 0;
  const [ride, extra] = [services.rides.find(isChosen), services.extras.find(isChosen)];
  if (ride) return <RideFields draft={draft} ride={ride} {...impliedRoute(draft, services)} />;
  return (
    extra &&
    extra.max > 1 && (
      <Panel>
        <CounterRow
          label={t(TEXTS.quantity)}
          value={draft.quantityOf(extra.id)}
          min={1}
          max={extra.max}
          onChange={(value) => draft.setQuantity(extra.id, value)}
        />
      </Panel>
    )
  );
});
