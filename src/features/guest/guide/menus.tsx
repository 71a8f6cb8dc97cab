import type { ReactNode } from 'react';
import { Loaded } from '@/components/states';
import { dishFacts } from '@/entities/orders/dish-facts';
import { type Texts, useT } from '@/i18n/translate';
import { useApi } from '@/lib/use-api';
import { Banner, PriceList } from './price-list';

const TEXTS = { minutes: { ru: '{n} мин', en: '{n} min' } } satisfies Texts;

export function RestaurantMenu(): ReactNode {
  const t = useT();
  return (
    <Loaded reply={useApi('GET /restaurant/menu')}>
      {(restaurant) => (
        <>
          <Banner kind="food" shop={restaurant} />
          {restaurant.menu.map(({ id, name, dishes }) => (
            <PriceList key={id} title={name} items={dishes.map((dish) => ({ ...dish, facts: dishFacts(dish, t) }))} />
          ))}
        </>
      )}
    </Loaded>
  );
}

export function SpaMenu(): ReactNode {
  const t = useT();
  return (
    <Loaded reply={useApi('GET /spa/treatments')}>
      {(spa) => (
        <>
          <Banner kind="spa" shop={spa} />
          <PriceList
            items={spa.treatments.map((item) => ({ ...item, facts: t(TEXTS.minutes, { n: item.minutes }) }))}
          />
        </>
      )}
    </Loaded>
  );
}
