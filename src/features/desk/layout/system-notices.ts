import { platform } from '@/lib/platform';
import { chime, isMuted } from './chime';
import type { Outlet } from './notifier';
import type { Waiting } from './waiting';

/** A browser on a phone has no notifications for a page, whatever it has been allowed. */
export function noticePermission(): NotificationPermission | 'unavailable' {
  return 'Notification' in window && !/Android/.test(navigator.userAgent) ? Notification.permission : 'unavailable';
}

/** The desk's bell and the system's notifications. Electron passes a page's on to the system, as a browser does. */
export class SystemNotices implements Outlet {
  private readonly shown = new Map<string, Notification>();
  readonly ring = chime;

  constructor(private readonly onClick: (item: Waiting) => void) {}

  show(tag: string, item: Waiting, isUrgent: boolean): void {
    if (noticePermission() !== 'granted') return;
    // With a tag, two tabs of the desk leave one notification between them. But one that Electron has replaced by its
    // tag can be neither clicked nor closed, so there the old one is taken down instead.
    if (platform.isElectron) this.hide(tag);
    const replacing = platform.isElectron ? {} : { tag, renotify: true };
    const options = { ...replacing, body: item.body, requireInteraction: isUrgent, silent: isMuted() };
    try {
      const notification = new Notification(item.title, options);
      notification.addEventListener('click', () => {
        this.hide(tag);
        this.onClick(item);
      });
      this.shown.set(tag, notification);
    } catch (error) {
      // A tablet that passes for a computer refuses only here, and must still ring.
      console.warn(error);
    }
  }

  hide(tag: string): void {
    this.shown.get(tag)?.close();
    this.shown.delete(tag);
  }

  hideAll(): void {
    for (const tag of this.shown.keys()) this.hide(tag);
  }
}
