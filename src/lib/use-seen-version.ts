import { useEffect, useEffectEvent, useState } from 'react';
import { isRefusal } from '@/lib/api-error';
import { refresh } from '@/lib/use-api';

interface SeenVersion<Version> {
  isOutdated: boolean;
  withVersion: <Result>(command: (version: Version) => Promise<Result>) => Promise<Result>;
}

const reread = (): Promise<void> =>
  refresh(
    'GET /desk/booking',
    'GET /desk/booking/doors',
    'GET /desk/guest',
    'GET /desk/orders',
    'GET /desk/orders/count',
  );

type Follower = (versionAfter: Promise<unknown>) => void;

/** The dialogs that are open. */
const followers = new Set<Follower>();

/**
 * Runs a command from inside a dialog, so that the dialog does not take the result for a colleague's change. `command`
 * must return the new version, since the page may still hold the old one.
 */
export async function withinDialog(command: () => Promise<unknown>): Promise<void> {
  const versionAfter = command();
  for (const follow of followers) follow(versionAfter);
  await versionAfter;
}

/**
 * Keeps a dialog from overwriting a change that its user has not seen. A command sends the version that the dialog
 * opened with. After the server refuses that and the new data is shown, the next try sends the new version.
 */
export function useSeenVersion<Version>(current: Version): SeenVersion<Version> {
  const [known, setKnown] = useState([current]);
  const [seen, setSeen] = useState(current);
  const [stage, setStage] = useState<'ready' | 'sending' | 'refused'>('ready');
  if (stage === 'refused' && seen !== current) {
    setSeen(current);
    setStage('ready');
  }
  const isOutdated = stage !== 'sending' && !known.includes(current);

  const follow = useEffectEvent(async (versionAfter: Promise<Version>) => {
    // If a colleague changed the record first, the outer dialog must still report that.
    if (isOutdated) return;
    setStage('sending');
    const [after] = await Promise.allSettled([versionAfter]);
    if (after.status === 'fulfilled') {
      setKnown((earlier) => [...earlier, after.value]);
      setSeen(after.value);
    }
    setStage('ready');
  });
  useEffect(() => {
    const follower: Follower = (versionAfter) => void follow(versionAfter as Promise<Version>);
    followers.add(follower);
    return () => void followers.delete(follower);
  }, []);
  return {
    isOutdated,
    async withVersion(command) {
      setStage('sending');
      try {
        return await command(seen);
      } catch (error) {
        setStage(isRefusal(error, 'stale_version', 'order_changed') ? 'refused' : 'ready');
        throw error;
      } finally {
        await reread();
      }
    },
  };
}

/** Only what this person typed, so that a second try does not undo a colleague's edit of another field. */
export function editedFields<Values extends object>(initial: Values, values: Values): Partial<Values> {
  const names = Object.keys({ ...initial, ...values }) as (keyof Values)[];
  return Object.fromEntries(
    names.filter((name) => initial[name] !== values[name]).map((name) => [name, values[name]]),
  ) as Partial<Values>;
}
