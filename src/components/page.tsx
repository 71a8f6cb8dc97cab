import type { ReactNode } from 'react';
import styles from './page.module.css';

interface PageProps {
  title: ReactNode;
  lead?: ReactNode;
  actions?: ReactNode;
  /** For a form or a text, which read badly when wide. */
  narrow?: boolean;
  children?: ReactNode;
}

/** A page's heading and its column of content. It is a size container named `page`. */
export function Page({ title, lead, actions, narrow, children }: PageProps): ReactNode {
  return (
    <div className={styles.page} data-narrow={narrow || undefined}>
      <div className={styles.heading}>
        <div>
          <h1>{title}</h1>
          {lead && <p className={styles.lead}>{lead}</p>}
        </div>
        {actions && <div className={styles.actions}>{actions}</div>}
      </div>
      {children}
    </div>
  );
}

interface PanelProps {
  title?: ReactNode;
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A card that holds one part of a page. */
export function Panel({ title, actions, className = '', children }: PanelProps): ReactNode {
  return (
    <section className={`${styles.panel} ${className}`}>
      {title && (
        <div className={styles.heading}>
          <h2>{title}</h2>
          {actions && <div className={styles.actions}>{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}

interface WithAsideProps {
  aside: ReactNode;
  /** The last part of the content. On a narrow page it comes after the summary. */
  ending?: ReactNode;
  children: ReactNode;
}

/** Content with a summary that stays in view beside it, or follows it where the page is narrow. */
export function WithAside({ aside, ending, children }: WithAsideProps): ReactNode {
  return (
    <div className={styles.columns}>
      <div className={styles.column}>{children}</div>
      <div className={`${styles.column} ${styles.aside}`}>{aside}</div>
      {ending}
    </div>
  );
}
