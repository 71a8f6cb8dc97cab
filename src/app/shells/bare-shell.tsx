import type { ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import styles from './shells.module.css';

export function BareShell(): ReactNode {
  return (
    <main className={styles.bare} data-shell="bare">
      <Outlet />
    </main>
  );
}
