import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Ride, Services } from '@contract/api/orders-catalog';
import { type Direction, DIRECTIONS, MAX_ADDRESS_LENGTH } from '@contract/orders';
import { Choices } from '@/components/choices';
import { CounterRow } from '@/components/counter';
import { TextField } from '@/components/form/fields';
import { Panel } from '@/components/page';
import { Loaded } from '@/components/states';
import type { Draft } from '@/entities/orders/draft';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useApi } from '@/lib/use-api';
import { Cards, Catalog, ItemCard } from './catalog';
import styles from './catalog.module.css';
import { Checkout } from './checkout';
import { Shop } from './shop';

const TEXTS = {
  rides: { ru: 'Такси и трансфер', en: 'Taxi and transfer' },
  extras: { ru: 'Во время отдыха', en: 'During your stay' },
  from: { ru: 'от {sum}', en: 'from {sum}' },
  seats: {
    ru: 'До {n, plural, one {# пассажира} other {# пассажиров}}',
    en: 'Up to {n, plural, one {# passenger} other {# passengers}}',
  },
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

interface RideProps {
  draft: Draft;
  ride: Ride;
  place: string | undefined;
  direction: Direction;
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
          hint: format.money(price) + (points > 0 ? ` · ${t(TEXTS.points, { n: points })}` : ''),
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

const ServiceCheckout = observer(function ServiceCheckout(props: { draft: Draft; services: Services }): ReactNode {
  const { draft, services } = props;
  const t = useT();
  const isChosen = ({ id }: { id: string }): boolean => draft.quantityOf(id) > 0;
  const [ride, extra] = [services.rides.find(isChosen), services.extras.find(isChosen)];
  // A ride has no price until it has a place, so it starts with the first.
  const place = ride && (ride.places.find(({ id }) => id === draft.choices.place) ?? ride.places[0])?.id;
  const direction = draft.choices.direction ?? 'from_hotel';
  return (
    <Checkout draft={draft} implied={ride && { place, direction }}>
      {ride && <RideFields draft={draft} ride={ride} place={place} direction={direction} />}
      {extra && extra.max > 1 && (
        <Panel>
          <CounterRow
            label={t(TEXTS.quantity)}
            value={draft.quantityOf(extra.id)}
            min={1}
            max={extra.max}
            onChange={(value) => draft.setQuantity(extra.id, value)}
          />
        </Panel>
      )}
    </Checkout>
  );
});

function Offered({ services, onChoose }: { services: Services; onChoose: (id: string) => void }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { rides, extras } = services;
  return (
    <>
      {rides.length > 0 && (
        <section className={styles.group}>
          <h2>{t(TEXTS.rides)}</h2>
          <Cards size="wide">
            {rides.map((ride) => (
              <ItemCard
                key={ride.id}
                item={ride}
                facts={t(TEXTS.seats, { n: ride.seats })}
                price={ride.places.length > 1 ? t(TEXTS.from, { sum: format.money(ride.price) }) : undefined}
                onChoose={() => onChoose(ride.id)}
              />
            ))}
          </Cards>
        </section>
      )}
      {extras.length > 0 && (
        <section className={styles.group}>
          <h2>{t(TEXTS.extras)}</h2>
          <Cards>
            {extras.map((extra) => (
              <ItemCard key={extra.id} item={extra} onChoose={() => onChoose(extra.id)} />
            ))}
          </Cards>
        </section>
      )}
    </>
  );
}

export function ServicesPage(): ReactNode {
  const reply = useApi('GET /services/list', undefined, { keepPreviousData: true });
  return (
    <Shop
      kind="service"
      checkout={(draft) => (
        <Loaded reply={reply}>{(services) => <ServiceCheckout draft={draft} services={services} />}</Loaded>
      )}
      catalog={(draft, toCheckout) => (
        <Catalog draft={draft} reply={reply}>
          {(services) => (
            <Offered
              services={services}
              onChoose={(id) => {
                draft.pick(id);
                toCheckout();
              }}
            />
          )}
        </Catalog>
      )}
    />
  );
}
