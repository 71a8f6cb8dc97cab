import { Badge } from '@mantine/core';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Extra } from '@contract/api/orders-catalog';
import { Picture } from '@/components/picture';
import { useFormat } from '@/i18n/format';
import { useT } from '@/i18n/translate';
import styles from './item-card.module.css';
import { WORDS } from './texts';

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
