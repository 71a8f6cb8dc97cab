import { Button } from '@mantine/core';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Extra, Hours, Spa } from '@contract/api/orders-catalog';
import { Panel } from '@/components/page';
import { Picture } from '@/components/picture';
import { OpeningHours } from '@/entities/orders/opening-hours';
import { SHOPS } from '@/entities/orders/shops';
import { WORDS } from '@/entities/orders/texts';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useUser } from '@/lib/user';
import styles from './guide.module.css';

const TEXTS = {
  order: { ru: 'Заказать', en: 'Order' },
  signIn: { ru: 'Войти и заказать', en: 'Sign in to order' },
} satisfies Texts;

type Kind = keyof typeof SHOPS;

/** The shop itself sends a visitor to sign in, and takes them back afterwards. */
export function OrderButton({ kind }: { kind: Kind }): ReactNode {
  const [t, user] = [useT(), useUser()];
  if (user && user.role !== 'guest') return null;
  return (
    <Button component={Link} to={SHOPS[kind].path} rightSection={<ArrowRight />}>
      {t(user ? TEXTS.order : TEXTS.signIn)}
    </Button>
  );
}

interface BannerProps {
  kind: Kind;
  shop: Pick<Spa, 'name' | 'intro' | 'cover'> & { hours?: Hours };
}

export function Banner({ kind, shop: { name, intro, cover, hours } }: BannerProps): ReactNode {
  const t = useT();
  return (
    <div className={styles.banner}>
      <div className={styles.words}>
        <h2>{name || t(SHOPS[kind].title)}</h2>
        {intro && <p>{intro}</p>}
        {hours && <OpeningHours hours={hours} />}
        <OrderButton kind={kind} />
      </div>
      {cover && <Picture src={cover} />}
    </div>
  );
}

interface Item extends Omit<Extra, 'max'> {
  /** Small print under the description. */
  facts?: string;
  /** A ride has a price for each of these, and none of its own. */
  places?: { id: string; name: string; price: number }[];
}

function PricedItem({ item }: { item: Item }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const facts = item.available ? item.facts : t(WORDS.unavailable);
  return (
    <li className={styles.item}>
      {item.picture && <Picture src={item.picture} ratio="1" />}
      <div>
        {item.places ? (
          <h3>{item.name}</h3>
        ) : (
          <p className={styles.priced}>
            <strong>{item.name}</strong> <span>{format.money(item.price)}</span>
          </p>
        )}
        {item.description && <small>{item.description}</small>}
        {facts && <small className={styles.facts}>{facts}</small>}
        {item.places?.map(({ id, name, price }) => (
          <p key={id} className={styles.priced}>
            <span>{name}</span> <span>{format.money(price)}</span>
          </p>
        ))}
      </div>
    </li>
  );
}

interface PriceListProps {
  title?: string;
  actions?: ReactNode;
  items: readonly Item[];
}

export function PriceList({ items, ...heading }: PriceListProps): ReactNode {
  if (items.length === 0) return null;
  return (
    <Panel {...heading}>
      <ul className={styles.items}>
        {items.map((item) => (
          <PricedItem key={item.id} item={item} />
        ))}
      </ul>
    </Panel>
  );
}
