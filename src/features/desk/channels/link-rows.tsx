import { Badge, Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Text } from '@contract/language';
import { Panel } from '@/components/page';
import { useFirstItems } from '@/components/show-more';
import { useT } from '@/i18n/translate';
import { useAction } from '@/lib/use-action';
import styles from './link.module.css';
import { showLink } from './use-link';

const FIRST_ROWS = 5;
/** The server sends no more of any list. */
const MAX_ROWS = 200;

/** Its first few rows, until the rest are asked for. */
export function ShortList({ rows }: { rows: readonly ReactNode[] }): ReactNode {
  // A button that hides one row would save no space.
  const [shown, showRest] = useFirstItems(rows, rows.length > FIRST_ROWS + 1 ? FIRST_ROWS : Infinity);
  return (
    <>
      <ul className={styles.list}>{shown}</ul>
      {showRest}
    </>
  );
}

interface ListPanelProps {
  title: Text;
  hint?: Text;
  /** Someone has to act on it. */
  isTask?: boolean;
  rows: readonly ReactNode[];
}

/** Nothing while it has no rows. */
export function ListPanel({ title, hint, isTask, rows }: ListPanelProps): ReactNode {
  const t = useT();
  if (rows.length === 0) return null;
  const heading = (
    <>
      {t(title)}{' '}
      <Badge aria-hidden component="span" className={styles.count} color={isTask ? 'yellow' : 'gray'}>
        {rows.length < MAX_ROWS ? rows.length : `${MAX_ROWS}+`}
      </Badge>
    </>
  );
  return (
    <Panel title={heading}>
      {hint && <p className={styles.lead}>{t(hint)}</p>}
      <ShortList rows={rows} />
    </Panel>
  );
}

export function ListRow({ actions, children }: { actions?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <li className={styles.row}>
      <div className={styles.what}>{children}</div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </li>
  );
}

interface RowButtonProps {
  isQuiet?: boolean;
  command: () => Promise<unknown>;
  children: ReactNode;
}

export function RowButton({ isQuiet, command, children }: RowButtonProps): ReactNode {
  // After a refusal too, since it mostly means that a colleague was quicker.
  const { isBusy, run } = useAction(() => command().finally(showLink));
  return (
    <Button size="sm" variant={isQuiet ? 'subtle' : 'default'} loading={isBusy} onClick={() => run()}>
      {children}
    </Button>
  );
}
