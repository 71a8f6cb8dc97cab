import loadable from '@loadable/component';
import { type ReactNode, useEffect, useState } from 'react';
import type { Invitation, UpdateState } from '@contract/desktop-bridge';
import type { InstalledApp } from '@/lib/platform/installed-app';

const FindBar = loadable(async () => (await import('./find-bar')).FindBar);
const InvitationDialog = loadable(async () => (await import('./hotel-dialog')).InvitationDialog);
const ChangeHotelDialog = loadable(async () => (await import('./hotel-dialog')).ChangeHotelDialog);
const UpdateDialog = loadable(async () => (await import('./update-dialog')).UpdateDialog);

/** What the menu and a `foyer://` link open over an ordinary window. All of it waits while a bank's page is up. */
export function DesktopTools({ app }: { app: InstalledApp }): ReactNode {
  const { bridge } = app;
  const [find, setFind] = useState({ isOpen: false, query: '' });
  const [hotel, setHotel] = useState<Invitation | 'typed' | null>(null);
  const [update, setUpdate] = useState<UpdateState | null>(null);
  const [isPaying, setPaying] = useState(false);

  useEffect(() => {
    const stops = [
      bridge.listen('find:command', () => setFind((last) => ({ ...last, isOpen: true }))),
      bridge.listen('hotel:invited', setHotel),
      bridge.listen('hotel:change', () => setHotel((last) => last ?? 'typed')),
      bridge.listen('update:state', setUpdate),
      bridge.listen('provider:page', (page) => setPaying(page !== null)),
      bridge.listen('tools:closed', () => {
        setFind({ isOpen: false, query: '' });
        setHotel(null);
        setUpdate(null);
      }),
    ];
    void bridge.ask('hotel:invitation', null).then((waiting) => waiting && setHotel(waiting));
    return () => stops.forEach((stop) => stop());
  }, [bridge]);

  function decline(): void {
    setHotel(null);
    void bridge.ask('hotel:decline', null);
  }

  if (isPaying) return null;
  return (
    <>
      {find.isOpen && (
        <FindBar bridge={bridge} firstQuery={find.query} onClose={(query) => setFind({ isOpen: false, query })} />
      )}
      {update && <UpdateDialog app={app} update={update} onClose={() => setUpdate(null)} />}
      {hotel === 'typed' && <ChangeHotelDialog app={app} onClose={decline} />}
      {hotel && hotel !== 'typed' && (
        <InvitationDialog key={hotel.serverUrl} app={app} serverUrl={hotel.serverUrl} onClose={decline} />
      )}
    </>
  );
}
