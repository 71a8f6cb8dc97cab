import loadable from '@loadable/component';
import { type ReactNode, useState } from 'react';
import { DesktopTools } from '@/features/device/desktop/desktop-tools';
import { LanguageButton } from '@/features/device/gate/language-button';
import { isKiosk } from '@/lib/platform';
import { installedApp } from '@/lib/platform/installed-app';

const WelcomePage = loadable(async () => (await import('@/features/device/desktop/welcome-page')).WelcomePage);

/** An ordinary window's own screens. A blank app greets a guest, and shows the set-up only to staff who ask for it. */
export function GuestsApp({ children }: { children: ReactNode }): ReactNode {
  const app = installedApp();
  const [isForStaff, setForStaff] = useState(false);
  if (!app || isKiosk) return children;
  const greets = app.boot.isGuestsApp && app.boot.stage === 'setup' && !isForStaff;
  return (
    <>
      {greets ? (
        <WelcomePage app={app} languageButton={<LanguageButton />} onStaff={() => setForStaff(true)} />
      ) : (
        children
      )}
      <DesktopTools app={app} />
    </>
  );
}
