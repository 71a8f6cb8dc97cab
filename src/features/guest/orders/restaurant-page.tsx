import { Button } from '@mantine/core';
import { Plus, ShoppingBasket } from 'lucide-react';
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
import type { Draft } from '@/entities/orders/draft';
import { ALLERGEN_NAMES } from '@/entities/orders/texts';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useApi } from '@/lib/use-api';
import { Cards, Catalog, ItemCard } from './catalog';
import catalogStyles from './catalog.module.css';
import { Checkout } from './checkout';
import { MealFields } from './meal-fields';
import styles from './restaurant.module.css';
import { Shop } from './shop';

const TEXTS = {
  sections: { ru: 'Разделы меню', en: 'Menu sections' },
  grams: { ru: '{n} г', en: '{n} g' },
  kcal: { ru: '{n} ккал', en: '{n} kcal' },
  allergens: { ru: 'Аллергены: {list}', en: 'Allergens: {list}' },
  add: { ru: 'Добавить', en: 'Add' },
  addDish: { ru: 'Добавить: {name}', en: 'Add: {name}' },
  basket: { ru: 'Корзина', en: 'Basket' },
  empty: { ru: 'Пока пусто', en: 'Nothing here yet' },
  notice: {
    ru: 'Выберите блюда: подадим через {n} мин или позже.',
    en: 'Choose your dishes: we serve in {n} minutes or later.',
  },
  portions: {
    ru: 'В корзине {n, plural, one {# порция} few {# порции} many {# порций} other {# порции}}',
    en: '{n, plural, one {# item} other {# items}} in the basket',
  },
  checkout: { ru: 'Оформить', en: 'Check out' },
} satisfies Texts;

const DishCard = observer(function DishCard({ dish, draft }: { dish: Dish; draft: Draft }): ReactNode {
  const t = useT();
  const { id, name, grams, kcal, allergens, available } = dish;
  const quantity = draft.quantityOf(id);
  const measures = [grams !== null && t(TEXTS.grams, { n: grams }), kcal !== null && t(TEXTS.kcal, { n: kcal })];
  const list = allergens.map((allergen) => t(ALLERGEN_NAMES[allergen])).join(', ');
  const facts = [measures.filter(Boolean).join(' · '), list && t(TEXTS.allergens, { list })].filter(Boolean).join('\n');
  return (
    <ItemCard item={dish} facts={facts} isChosen={quantity > 0}>
      {quantity > 0 && (
        <Counter
          label={name}
          value={quantity}
          max={available ? MAX_PORTIONS : quantity}
          onChange={(value) => draft.setQuantity(id, value)}
        />
      )}
      {quantity === 0 && available && (
        <Button
          size="sm"
          radius="xl"
          variant="light"
          leftSection={<Plus />}
          aria-label={t(TEXTS.addDish, { name })}
          onClick={() => draft.setQuantity(id, 1)}
        >
          {t(TEXTS.add)}
        </Button>
      )}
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
      {t(TEXTS.checkout)}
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
          summary={
            <>
              <strong>{total}</strong>
              <small>{t(TEXTS.portions, { n: sum(lines.map((line) => line.quantity)) })}</small>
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
        <Loaded reply={reply}>
          {({ max_persons }) => (
            <Checkout
              draft={draft}
              meal={(terms) => <MealFields draft={draft} terms={terms} maxPersons={max_persons} />}
            />
          )}
        </Loaded>
      )}
      catalog={(draft, toCheckout) => (
        <Catalog draft={draft} reply={reply}>
          {(restaurant) => <Menu restaurant={restaurant} draft={draft} toCheckout={toCheckout} />}
        </Catalog>
      )}
    />
  );
}
