import { Button } from '@mantine/core';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { Panel } from '@/components/page';
import { withRedirect } from '@/lib/paths';
import styles from './stay-access.module.css';

interface WayProps {
  icon: LucideIcon;
  title: string;
  hint: string;
  children?: ReactNode;
}

/** One of several ways to go on. */
export function Way({ icon: Icon, title, hint, children }: WayProps): ReactNode {
  return (
    <Panel className={styles.way}>
      <Icon />
      <h2>{title}</h2>
      <p>{hint}</p>
      {children}
    </Panel>
  );
}

export function Ways({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.ways}>{children}</div>;
}

export function SignInButton({ label }: { label: string }): ReactNode {
  const { pathname, search } = useLocation();
  return (
    <Button component={Link} to={withRedirect('/login', pathname + search)} size="lg" variant="default">
      {label}
    </Button>
  );
}
