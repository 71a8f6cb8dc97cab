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

type Stage = 'ready' | 'sending' | 'refused' | 'followed';

/** The open dialogs. Each is told when a part of it starts a command, and gives back what to call at its end. */
const followers = new Set<() => (isDone: boolean) => void>();

/** For a part of a dialog that has a command of its own: what it changes is no news to the dialog around it. */
export async function withinDialog(command: () => Promise<unknown>): Promise<void> {
  const ends = [...followers].map((follow) => follow());
  let isDone = false;
  try {
    await command();
    isDone = true;
  } finally {
    await reread();
    for (const end of ends) end(isDone);
  }
}

/**
 * The page behind a dialog updates live, but the person looks at the dialog. So a command carries the version that
 * the dialog opened on; once that is refused and the news is on screen, the next try carries the new one.
 */
export function useSeenVersion<Version>(current: Version): SeenVersion<Version> {
  const [opened, setOpened] = useState(current);
  const [seen, setSeen] = useState(current);
  const [stage, setStage] = useState<Stage>('ready');
  if (stage === 'refused' && seen !== current) {
    setSeen(current);
    setStage('ready');
  }
  if (stage === 'followed') {
    setOpened(current);
    setSeen(current);
    setStage('ready');
  }
  const follow = useEffectEvent(() => {
    // A colleague's change that came first must still be answered.
    if (opened !== current) return () => {};
    setStage('sending');
    return (isDone: boolean) => setStage(isDone ? 'followed' : 'ready');
  });
  useEffect(() => {
    const follower = (): ((isDone: boolean) => void) => follow();
    followers.add(follower);
    return () => void followers.delete(follower);
  }, []);
  return {
    isOutdated: stage !== 'sending' && opened !== current,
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
