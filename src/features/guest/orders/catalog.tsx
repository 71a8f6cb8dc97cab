import type { ReactNode } from 'react';
import type { Hours, Spa } from '@contract/api/orders-catalog';
import { Picture } from '@/components/picture';
import { Loaded } from '@/components/states';
import type { Draft } from '@/entities/orders/draft';
import { OpeningHours } from '@/entities/orders/opening-hours';
import { SHOPS } from '@/entities/orders/shops';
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
