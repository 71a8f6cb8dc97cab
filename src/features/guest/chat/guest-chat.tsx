import { type ComponentType, lazy, type ReactNode } from 'react';
import { may } from '@contract/permissions';
import { Later } from '@/components/later';
import { useHotel } from '@/lib/hotel';
import { useUser } from '@/lib/user';

// A page must not fail because its chat could not be fetched.
const ChatWidget = lazy<ComponentType>(() =>
  import('./chat-widget').then(
    (module) => ({ default: module.ChatWidget }),
    () => ({ default: () => null }),
  ),
);

/** What a shell mounts. Staff answer chats at the desk, so they get no widget. */
export function GuestChat(): ReactNode {
  const user = useUser();
  const isOffered = useHotel().features.includes('chat') && !may(user, 'chat');
  return (
    isOffered && (
      <Later>
        <ChatWidget />
      </Later>
    )
  );
}
