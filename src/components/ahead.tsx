import { useIdle } from '@mantine/hooks';
import { observer } from 'mobx-react-lite';
import { Activity, Component, type ReactNode, Suspense, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { MINUTE_MS } from '@contract/dates';
import { AheadContext, earlyRound } from '@/lib/early-replies';
import { isKiosk } from '@/lib/platform';
import { useUser } from '@/lib/user';

/** Nothing is drawn ahead until the screen in view has stayed unchanged for this long. */
const SETTLE_MS = 300;
const ABANDONED_MS = MINUTE_MS;

/** A fault in a screen that nobody has opened must not break the one in view. */
class Harmless extends Component<{ children: ReactNode }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): Harmless['state'] {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    return !this.state.hasFailed && this.props.children;
  }
}

/**
 * Draws a likely next screen while the guest reads this one: outside the document, in spare time and with no effects.
 * The real one then finds its code run once, its texts parsed and the replies to its `useApi` calls waiting.
 */
export const Ahead = observer(function Ahead({ children }: { children: ReactNode }): ReactNode {
  const [nowhere] = useState(() => document.createElement('div'));
  const round = earlyRound.get();
  const [settled, setSettled] = useState<{ children: ReactNode; round: number }>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled({ children, round }), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [children, round]);
  // A tab that is left open stops asking. A kiosk is waiting for its next guest.
  const isAbandoned = useIdle(ABANDONED_MS, { initialState: false }) && !isKiosk;
  const isGuest = (useUser()?.role ?? 'guest') === 'guest';
  if (settled?.round !== round || settled.children !== children || isAbandoned || !isGuest) return null;
  // Without a Suspense of its own, React throws when a reply comes for a hidden screen that has since gone.
  const hidden = (
    <Activity mode="hidden">
      <Suspense>{children}</Suspense>
    </Activity>
  );
  return (
    <AheadContext value={round}>
      <Harmless>{createPortal(hidden, nowhere)}</Harmless>
    </AheadContext>
  );
});
