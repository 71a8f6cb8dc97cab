import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './callout.module.css';

interface CalloutProps {
  icon: LucideIcon;
  title: ReactNode;
  actions?: ReactNode;
  /** Small print under the title. */
  children?: ReactNode;
}

/** Something that is in force, such as a promo code or a subscription. */
export function Callout({ icon: Icon, title, actions, children }: CalloutProps): ReactNode {
  return (
    <div className={styles.callout}>
      <Icon />
      <output>
        <strong>{title}</strong>
        {children && <small>{children}</small>}
      </output>
      {actions}
    </div>
  );
}
