import type { Socket } from 'socket.io-client';
import { SECOND_MS } from '@contract/dates';
import { TOO_MANY_SOCKETS } from '@contract/live';
import { notices } from './notices';

const RETRY_MS = 30 * SECOND_MS;
const NOT_LIVE = {
  ru: 'Страница пока не обновляется сама. Закройте лишние вкладки отеля или обновляйте её вручную',
  en: 'This page is not updating automatically at the moment. Close the hotel’s other tabs, or reload to see what is new',
};

/**
 * Reconnects when the server has too many sockets, and tells the user once. socket.io does not retry a refused
 * handshake.
 */
export function retryWhenFull(socket: Pick<Socket, 'on' | 'connect'>, isWanted: () => boolean): void {
  let isSaid = false;
  socket.on('connect_error', ({ message }) => {
    if (message !== TOO_MANY_SOCKETS) return;
    if (!isSaid) notices.warning(NOT_LIVE);
    isSaid = true;
    setTimeout(() => isWanted() && socket.connect(), RETRY_MS);
  });
}
