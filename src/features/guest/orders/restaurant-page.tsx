import { Button } from '@mantine/core';
import { ShoppingBasket } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactNode, useId } from 'react';
import type { Dish, Restaurant } from '@contract/api/orders-catalog';
import { sum } from '@contract/money';
import { MAX_PORTIONS } from '@contract/orders';
import { ActionBar } from '@/components/action-bar';
import { Counter } from '@/components/counter';
import { Panel } from '@/components/page';
import { Row, Rows } from '@/components/rows';
import { Empty, Loaded } from '@/components/states';
import { dishFacts } from '@/entities/orders/dish-facts';
import type { Draft } from '@/entities/orders/draft';
import { ItemCard } from '@/entities/orders/item-card';
import { Portions } from '@/entities/orders/portions';
import { WORDS } from '@/entities/orders/texts';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useApi } from '@/lib/use-api';
import { Cards, Catalog } from './catalog';
import catalogStyles from './catalog.module.css';
import { Checkout } from './checkout';
import styles from './restaurant.module.css';
import { Shop } from './shop';

const TEXTS = {
  sections: { ru: 'Разделы меню', en: 'Menu sections' },
  basket: { ru: 'Корзина', en: 'Basket' },
  empty: { ru: 'Пока пусто', en: 'Nothing here yet' },
  notice: {
    ru: 'Выберите блюда: подадим через {n} мин или позже.',
    en: 'Choose your dishes. Please allow at least {n} minutes.',
  },
} satisfies Texts;

const DishCard = observer(function DishCard({ dish, draft }: { dish: Dish; draft: Draft }): ReactNode {
  const t = useT();
  return (
    <ItemCard item={dish} facts={dishFacts(dish, t)} isChosen={draft.quantityOf(dish.id) > 0}>
      <Portions dish={dish} draft={draft} />
    </ItemCard>
  );
});

interface MenuProps {
  restaurant: Restaurant;
  draft: Draft;
  toCheckout: () => void;
}

const Menu = observer(function Menu({ restaurant: { menu, lead_minutes }, draft, toCheckout }: MenuProps): ReactNode {
  const [t, format, anchor] = [useT(), useFormat(), useId()];
  // A preview from the menu's prices. What the guest pays comes from the server, at checkout.
  const known = [...(draft.changing?.lines ?? []), ...menu.flatMap(({ dishes }) => dishes)];
  const lines = draft.items.flatMap(({ id, quantity }) => {
    const dish = known.find((each) => each.id === id);
    return dish ? { id, quantity, name: dish.name, total: dish.price * quantity } : [];
  });
  const total = format.money(sum(lines.map((line) => line.total)));
  const checkoutButton = (
    <Button size="lg" disabled={lines.length === 0} onClick={toCheckout}>
      {t(WORDS.checkout)}
    </Button>
  );
  return (
    <>
      <div className={styles.layout}>
        <div className={styles.menu}>
          {menu.length > 1 && (
            <nav className={styles.sections} aria-label={t(TEXTS.sections)}>
              {menu.map(({ id, name }) => (
                <Button
                  key={id}
                  variant="default"
                  radius="xl"
                  onClick={() => document.getElementById(anchor + id)?.scrollIntoView()}
                >
                  {name}
                </Button>
              ))}
            </nav>
          )}
          {menu.map(({ id, name, dishes }) => (
            <section key={id} id={anchor + id} className={`${catalogStyles.group} ${styles.section}`}>
              <h2>{name}</h2>
              <Cards size="compact">
                {dishes.map((dish) => (
                  <DishCard key={dish.id} dish={dish} draft={draft} />
                ))}
              </Cards>
            </section>
          ))}
        </div>
        <Panel title={t(TEXTS.basket)} className={styles.basket}>
          {lines.length === 0 ? (
            <Empty icon={ShoppingBasket} title={t(TEXTS.empty)} hint={t(TEXTS.notice, { n: lead_minutes })} />
          ) : (
            <>
              <ul className={styles.lines}>
                {lines.map(({ id, name, quantity, total: lineTotal }) => (
                  <li key={id}>
                    <span>
                      {name}
                      <small>{format.money(lineTotal)}</small>
                    </span>
                    <Counter
                      label={name}
                      value={quantity}
                      max={MAX_PORTIONS}
                      onChange={(value) => draft.setQuantity(id, value)}
                    />
                  </li>
                ))}
              </ul>
              <Rows>
                <Row label={t(COMMON.total)} look="total">
                  {total}
                </Row>
              </Rows>
              {checkoutButton}
            </>
          )}
        </Panel>
      </div>
      <div className={styles.bar}>
        <ActionBar
          isHidden={lines.length === 0}
          summary={
            <>
              <strong>{total}</strong>
              <small>{t(WORDS.portions, { n: sum(lines.map((line) => line.quantity)) })}</small>
            </>
          }
        >
          {checkoutButton}
        </ActionBar>
      </div>
    </>
  );
});

export function RestaurantPage(): ReactNode {
  const reply = useApi('GET /restaurant/menu', undefined, { keepPreviousData: true });
  return (
    <Shop
      kind="food"
      checkout={(draft) => (
        <Loaded reply={reply}>{({ max_persons }) => <Checkout draft={draft} maxPersons={max_persons} />}</Loaded>
      )}
      catalog={(draft, toCheckout) => (
        <Catalog draft={draft} reply={reply}>
          {(restaurant) => <Menu restaurant={restaurant} draft={draft} toCheckout={toCheckout} />}
        </Catalog>
      )}
    />
  );
}
