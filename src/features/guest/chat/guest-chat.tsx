import loadable from '@loadable/component';
import type { ReactNode } from 'react';
import { may } from '@contract/permissions';
import { useHotel } from '@/lib/hotel';
import { useIsDrawn } from '@/lib/use-is-drawn';
import { useUser } from '@/lib/user';

// A page must not fail because its chat could not be fetched.
const ChatWidget = loadable<object>(() =>
  import('./chat-widget').then(
    (module) => module.ChatWidget,
    () => () => null,
  ),
);

/** What a shell mounts. Staff answer chats at the desk, so they get no widget. */
export function GuestChat(): ReactNode {
  const user = useUser();
  const isOffered = useHotel().features.includes('chat') && !may(user, 'chat');
  const isDrawn = useIsDrawn();
  return isOffered && isDrawn && <ChatWidget />;
}
