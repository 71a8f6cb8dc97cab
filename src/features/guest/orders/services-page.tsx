import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Services } from '@contract/api/orders-catalog';
import { Loaded } from '@/components/states';
import type { Draft } from '@/entities/orders/draft';
import { ItemCard } from '@/entities/orders/item-card';
import { impliedRoute, ServiceFields } from '@/entities/orders/service-fields';
import { WORDS } from '@/entities/orders/texts';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useApi } from '@/lib/use-api';
import { Cards, Catalog } from './catalog';
import styles from './catalog.module.css';
import { Checkout } from './checkout';
import { Shop } from './shop';

const TEXTS = {
  rides: { ru: 'Такси и трансфер', en: 'Taxi and transfer' },
  extras: { ru: 'Во время отдыха', en: 'During your stay' },
} satisfies Texts;

const ServiceCheckout = observer(function ServiceCheckout(props: { draft: Draft; services: Services }): ReactNode {
  return (
    <Checkout draft={props.draft} implied={impliedRoute(props.draft, props.services)}>
      <ServiceFields {...props} />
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
                facts={t(WORDS.seats, { n: ride.seats })}
                price={ride.places.length > 1 ? t(WORDS.from, { sum: format.money(ride.price) }) : undefined}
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
      picks={reply.data ? [...reply.data.rides, ...reply.data.extras] : []}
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
