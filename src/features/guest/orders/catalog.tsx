import { Badge } from '@mantine/core';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Extra, Hours, Spa } from '@contract/api/orders-catalog';
import { Picture } from '@/components/picture';
import { Loaded } from '@/components/states';
import type { Draft } from '@/entities/orders/draft';
import { OpeningHours } from '@/entities/orders/opening-hours';
import { SHOPS } from '@/entities/orders/shops';
import { WORDS } from '@/entities/orders/texts';
import { useFormat } from '@/i18n/format';
import { useT } from '@/i18n/translate';
import type { Reply } from '@/lib/use-api';
import styles from './catalog.module.css';
import { ChangeNotice } from './change-notice';

type Section = Pick<Spa, 'name' | 'intro' | 'cover'> & { hours?: Hours };

interface CatalogProps<Data> {
  draft: Draft;
  reply: Reply<Data>;
  children: (data: Data) => ReactNode;
}

/** A shop's front: its cover and hours, then what it sells. */
export function Catalog<Data extends Section>({ draft, reply, children }: CatalogProps<Data>): ReactNode {
  const t = useT();
  const section = reply.data;
  return (
    <div className={styles.catalog}>
      <ChangeNotice draft={draft} />
      <header className={styles.banner}>
        <div className={styles.words}>
          <h1>{section?.name || t(SHOPS[draft.kind].title)}</h1>
          {section?.intro && <p>{section.intro}</p>}
          {section?.hours && <OpeningHours hours={section.hours} />}
        </div>
        {section?.cover && <Picture src={section.cover} className={styles.cover} />}
      </header>
      <Loaded reply={reply}>{children}</Loaded>
    </div>
  );
}

export function Cards({ size, children }: { size?: 'compact' | 'wide'; children: ReactNode }): ReactNode {
  return (
    <div className={styles.cards} data-size={size}>
      {children}
    </div>
  );
}

interface ItemCardProps {
  item: Omit<Extra, 'max'>;
  heading?: 'h2' | 'h3';
  /** Small print under the description. */
  facts?: ReactNode;
  price?: string;
  isChosen?: boolean;
  /** Makes the whole card one button. */
  onChoose?: () => void;
  /** The card's own controls, if it is not a button. */
  children?: ReactNode;
}

export function ItemCard(props: ItemCardProps): ReactNode {
  const { item, heading: Heading = 'h3', facts, price, isChosen, onChoose, children } = props;
  const [t, format] = [useT(), useFormat()];
  const isButton = onChoose && item.available;
  return (
    <article className={styles.card} data-chosen={isChosen || undefined} data-stopped={!item.available || undefined}>
      {item.picture && <Picture src={item.picture} />}
      <div className={styles.about}>
        <Heading>{item.name}</Heading>
        {item.description && <p>{item.description}</p>}
        {facts && <p className={styles.facts}>{facts}</p>}
        <div className={styles.foot}>
          <strong>{price ?? format.money(item.price)}</strong>
          {!item.available && <Badge color="gray">{t(WORDS.unavailable)}</Badge>}
          {children}
          {isButton && (
            <span className={styles.arrow}>
              <ArrowRight />
            </span>
          )}
        </div>
      </div>
      {isButton && <button type="button" className={styles.whole} aria-label={item.name} onClick={onChoose} />}
    </article>
  );
}
