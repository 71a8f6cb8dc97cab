import type { ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { may } from '@contract/permissions';
import { DisplayMenu } from '@/components/display-menu';
import { LanguageSwitch } from '@/components/language-switch';
import { Logo } from '@/components/logo';
import { LostConnection } from '@/features/desk/layout/lost-connection';
import { StaffMenu } from '@/features/desk/layout/staff-menu';
import { useUser } from '@/lib/user';
import { DeskShell } from './desk-shell';
import styles from './desk-shell.module.css';
import type { PageInfo } from './page-info';

/** Housekeeping has one page, and so no menu, search or alerts around it. */
export function StaffShell({ menu }: { menu: readonly PageInfo[] }): ReactNode {
  const user = useUser();
  if (!user || may(user, 'desk')) return <DeskShell menu={menu} />;
  return (
    <div data-shell="desk">
      <header className={styles.bar} data-no-print>
        <span className={styles.brand}>
          <Logo />
        </span>
        <div className={styles.tools}>
          <DisplayMenu />
          <LanguageSwitch />
          <StaffMenu user={user} />
        </div>
      </header>
      <main className={styles.main}>
        <Outlet />
      </main>
      <LostConnection />
    </div>
  );
}
