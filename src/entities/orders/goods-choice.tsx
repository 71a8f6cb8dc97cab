import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Extra, Restaurant } from '@contract/api/orders-catalog';
import { Choices } from '@/components/choices';
import { Panel } from '@/components/page';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import type { Draft } from './draft';
import styles from './order-for-guest.module.css';
import { Portions } from './portions';
import { ALLERGEN_NAMES, WORDS } from './texts';

// What is on sale, as the plain lists that staff choose from.

const TEXTS = { what: { ru: 'Что заказать', en: 'What to order' } } satisfies Texts;

interface ItemChoiceProps<Item> {
  draft: Draft;
  items: readonly Item[];
  hintOf: (item: Item) => string;
}

export const ItemChoice = observer(function ItemChoice<Item extends Omit<Extra, 'max'>>(
  props: ItemChoiceProps<Item>,
): ReactNode {
  const { draft, items, hintOf } = props;
  const t = useT();
  return (
    <Panel>
      <Choices
        label={t(TEXTS.what)}
        value={draft.items[0]?.id}
        options={items.map((item) => ({
          value: item.id,
          label: item.name,
          hint: item.available ? hintOf(item) : t(WORDS.unavailable),
          disabled: !item.available,
        }))}
        onChange={(id) => draft.pick(id)}
      />
    </Panel>
  );
});

export function DishChoice({ draft, menu }: { draft: Draft; menu: Restaurant['menu'] }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  return (
    <Panel>
      {menu.map(({ id, name, dishes }) => (
        <section key={id}>
          <h3>{name}</h3>
          <ul className={styles.dishes}>
            {dishes.map((dish) => (
              <li key={dish.id}>
                <span>
                  {dish.name}
                  <small>
                    {[
                      dish.available ? format.money(dish.price) : t(WORDS.unavailable),
                      dish.allergens.map((allergen) => t(ALLERGEN_NAMES[allergen])).join(', '),
                    ]
                      .filter(Boolean)
                      .join(' · ')}
                  </small>
                </span>
                <Portions dish={dish} draft={draft} />
              </li>
            ))}
          </ul>
        </section>
      ))}
    </Panel>
  );
}
