import { useState, type ReactNode } from 'react';
import { Loading } from '@/components/states';
import { lazyPart } from '@/lib/lazy-part';
import { STAFF_ROLES, type PageRoute } from '@/lib/routes';
import { useUser } from '@/lib/user';
import { ViewContent, type View } from '../view';
import { PublicShell } from './public-shell';
import styles from './shells.module.css';

const PortalShell = lazyPart(() => import('./portal-shell').then((module) => module.PortalShell), <Loading />);
const StaffWatch = lazyPart(() => import('@/features/desk/staff-watch').then((module) => module.StaffWatch));

interface ShellsProps {
  /** Null for the moment of a redirect, in which the last shell stays up. */
  view: View | null;
  routes: readonly PageRoute[];
}

export function Shells({ view, routes }: ShellsProps): ReactNode {
  const user = useUser();
  const [lastShell, setLastShell] = useState(view?.route.shell);
  const shell = view?.route.shell ?? lastShell;
  if (shell !== lastShell) setLastShell(shell);
  const content = view && <ViewContent {...view} />;
  return (
    <>
      {shell === 'portal' && user && (
        <PortalShell key={`${user.id} ${user.role}`} view={view} routes={routes} user={user} />
      )}
      {(shell === 'public' || shell === 'plain') && <PublicShell isPlain={shell === 'plain'}>{content}</PublicShell>}
      {shell === 'bare' && (
        <main className={styles.bare} data-shell="bare">
          {content}
        </main>
      )}
      {shell === 'desk' && content}
      {user && STAFF_ROLES.includes(user.role) && <StaffWatch user={user} />}
    </>
  );
}
