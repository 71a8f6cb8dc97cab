import { type LucideIcon, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { OutsideLink } from './outside-link';
import { Panel } from './page';
import styles from './ways.module.css';

export interface Way {
  icon: LucideIcon;
  href: string;
  value: string;
  note: string;
}

export function phoneWay({ title, number, note }: { title: string; number: string; note: string }): Way {
  return {
    icon: Phone,
    // An extension or a remark after the number is not dialled.
    href: `tel:${number.replace(/\p{L}.*/u, '').replace(/[^\d+]/g, '')}`,
    value: number,
    note: [title, note].filter(Boolean).join(' · '),
  };
}

/** Phones, emails and links, each as one large button. */
export function Ways({ title, ways }: { title: string; ways: Way[] }): ReactNode {
  if (ways.length === 0) return null;
  return (
    <Panel title={title}>
      <div className={styles.ways}>
        {ways.map(({ icon: Icon, href, value, note }) => (
          <OutsideLink
            key={href + note}
            href={href}
            variant="subtle"
            justify="flex-start"
            className={styles.way}
            leftSection={<Icon />}
          >
            <strong>{value}</strong> <small>{note}</small>
          </OutsideLink>
        ))}
      </div>
    </Panel>
  );
}
