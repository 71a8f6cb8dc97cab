import type { ReactNode } from 'react';
import { ItemCard } from '@/entities/orders/item-card';
import { useFormat } from '@/i18n/format';
import { useApi } from '@/lib/use-api';
import { Cards, Catalog } from './catalog';
import { Checkout } from './checkout';
import { Shop } from './shop';

export function SpaPage(): ReactNode {
  const format = useFormat();
  const reply = useApi('GET /spa/treatments');
  return (
    <Shop
      kind="spa"
      picks={reply.data?.treatments}
      checkout={(draft) => {
        const chosen = reply.data?.treatments.find(({ id }) => draft.quantityOf(id) > 0);
        const lead =
          chosen && [format.count('minutes', chosen.minutes), chosen.description].filter(Boolean).join(' · ');
        return <Checkout draft={draft} lead={lead} />;
      }}
      catalog={(draft, toCheckout) => (
        <Catalog draft={draft} reply={reply}>
          {({ treatments }) => (
            <Cards>
              {treatments.map((treatment) => (
                <ItemCard
                  key={treatment.id}
                  item={treatment}
                  heading="h2"
                  facts={format.count('minutes', treatment.minutes)}
                  onChoose={() => {
                    draft.pick(treatment.id);
                    toCheckout();
                  }}
                />
              ))}
            </Cards>
          )}
        </Catalog>
      )}
    />
  );
}
