import { when } from 'mobx';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useNavigate } from 'react-router-dom';
import { SECOND_MS } from '@contract/dates';
import { screenLock } from '@/entities/desk/lock';
import { useT } from '@/i18n/translate';
import { connection } from '@/lib/connection';
import { platform } from '@/lib/platform/index';
import { windowCount } from '@/lib/window-count';
import { Notifier } from './notifier';
import { SystemNotices } from './system-notices';
import { type Queues, type Waiting, waitingIn } from './waiting';

const REPEAT_CALL_MS = 20 * SECOND_MS;

/** Rings, notifies and counts on the window for all that guests wait for. */
export function useNotifications(queues: Queues): void {
  const [t, navigate] = [useT(), useNavigate()];
  const notifier = useRef<Notifier>(undefined);
  const open = useEffectEvent(({ path }: Waiting) => {
    if (path ?? !location.pathname.startsWith('/desk')) void navigate(path ?? '/desk');
  });

  useEffect(() => {
    let forgetClick: (() => void) | undefined;
    const notices = new SystemNotices((item) => {
      platform.window?.comeForward();
      forgetClick?.();
      // A click on a notification waits until the desk is unlocked, so that a passer-by cannot discard unsaved work.
      forgetClick = when(
        () => !screenLock.isLocked,
        () => open(item),
      );
    });
    const hideAll = (): void => notices.hideAll();
    notifier.current = new Notifier(notices);
    addEventListener('pagehide', hideAll);
    return () => {
      removeEventListener('pagehide', hideAll);
      forgetClick?.();
      hideAll();
    };
  }, []);

  const lists = waitingIn(queues, t);
  useEffect(() => notifier.current?.update(lists));

  const isCalled = Boolean(lists.calls?.length);
  useEffect(() => {
    if (!isCalled) return undefined;
    // The bell stops while the server is unreachable, since nobody could answer the call to stop it.
    const timer = setInterval(() => connection.isAway || notifier.current?.repeatCalls(), REPEAT_CALL_MS);
    return () => clearInterval(timer);
  }, [isCalled]);

  const count = Object.values(lists).reduce((sum, items) => sum + (items?.length ?? 0), 0);
  useEffect(() => windowCount.set(count), [count]);
  useEffect(() => () => windowCount.set(0), []);
}
