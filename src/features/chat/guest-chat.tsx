import { type ReactNode } from 'react';
import { useHotel } from '@/lib/hotel';
import { lazyPart } from '@/lib/lazy-part';
import { STAFF_ROLES } from '@/lib/routes';
import { useUser } from '@/lib/user';

// A page must not fail because its chat could not be fetched.
const ChatWidget = lazyPart<object>(() =>
  import('./chat-widget').then(
    (module) => module.ChatWidget,
    () => () => null,
  ),
);

/** What a shell mounts. Staff answer chats at the desk, so they get no widget. */
export function GuestChat(): ReactNode {
  const user = useUser();
  const isOffered = useHotel().features.includes('chat') && !(user && STAFF_ROLES.includes(user.role));
  return isOffered && <ChatWidget />;
}
