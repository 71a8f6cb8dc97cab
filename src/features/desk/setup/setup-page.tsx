import { type ReactNode, useLayoutEffect } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { NOT_OPEN_FEATURE } from '@contract/first-run';
import { isLanguage } from '@contract/language';
import { may } from '@contract/permissions';
import { useHotel } from '@/lib/hotel';
import { platform } from '@/lib/platform';
import { ui } from '@/lib/ui';
import { useUser } from '@/lib/user';
import { AccountStep } from './account-step';
import { Frame } from './frame';
import { Guide } from './guide';

/** Until somebody chooses, the guide speaks the browser's language. */
function useBrowserLanguage(isWanted: boolean): void {
  useLayoutEffect(() => {
    if (!isWanted || platform.storage.get('language') !== undefined) return;
    const known = navigator.languages.map((tag) => tag.slice(0, 2)).find(isLanguage);
    ui.setLanguage(known ?? 'en');
  }, [isWanted]);
}

export function SetupPage(): ReactNode {
  const [user, { features }, { hash, search }] = [useUser(), useHotel(), useLocation()];
  const isOpen = !features.includes(NOT_OPEN_FEATURE);
  useBrowserLanguage(!isOpen);
  // A spent link leaves the address, and with it the browser's history.
  if (may(user, 'settings')) return hash ? <Navigate to={{ search }} replace /> : <Guide />;
  if (isOpen) return <Navigate to="/desk" replace />;
  return (
    <Frame step="account">
      <AccountStep />
    </Frame>
  );
}
