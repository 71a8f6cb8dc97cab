import type { Output } from '@contract/api';
import type { ReceptionCall } from '@contract/api/kiosks';
import type { DeskRequest } from '@contract/api/register';
import type { Texts } from '@/i18n/translate';
import type { Translate } from '@/i18n/translator';

const TEXTS = {
  call: { ru: 'Гость зовёт к киоску', en: 'A guest is calling from a kiosk' },
  document: { ru: 'Нужно проверить документ', en: 'A document to check' },
  help: { ru: 'Гостю нужна помощь с заселением', en: 'A guest needs help to check in' },
  left: { ru: 'Гость выехал', en: 'A guest has checked out' },
  kiosk: { ru: 'Киоск «{kiosk}»', en: 'At the kiosk “{kiosk}”' },
  ahead: { ru: 'Прислано заранее', en: 'Sent ahead' },
  chat: { ru: 'Новое сообщение в чате', en: 'A new chat message' },
  unread: { ru: 'Непрочитанных в диалоге: {n}', en: 'Unread in this conversation: {n}' },
  order: { ru: 'Заказ № {id} ждёт подтверждения', en: 'Order {id} is waiting to be confirmed' },
  spa: { ru: 'Спа', en: 'Spa' },
  food: { ru: 'Ресторан', en: 'Restaurant' },
  service: { ru: 'Услуги', en: 'Services' },
} satisfies Texts;

/** Something that a guest waits for. Its words never name the guest: the system keeps them in view after the desk locks. */
export interface Waiting {
  id: number;
  /** Grows when there is more to tell of the same thing. */
  mark: number;
  title: string;
  body: string;
  /** Null for a call, which shows on every page of the desk. */
  path: string | null;
}

export type WaitingKind = 'calls' | 'requests' | 'chats' | 'orders';

/** Each list is undefined until it is first read. */
export interface Queues {
  calls?: Pick<ReceptionCall, 'id' | 'kiosk'>[];
  requests?: Pick<DeskRequest, 'id' | 'reason' | 'kiosk' | 'has_left' | 'waiting_since' | 'created_at'>[];
  chats?: Output<'GET /desk/chat/unread'>['waiting'];
  orders?: Output<'GET /desk/orders/count'>['waiting'];
}

export type WaitingLists = Partial<Record<WaitingKind, Waiting[]>>;

export function waitingIn({ calls, requests, chats, orders }: Queues, t: Translate): WaitingLists {
  const at = (kiosk: string | null): string => (kiosk ? t(TEXTS.kiosk, { kiosk }) : '');
  return {
    calls: calls?.map(({ id, kiosk }) => ({ id, mark: 0, title: t(TEXTS.call), body: at(kiosk), path: null })),
    requests: requests?.map(({ id, reason, kiosk, has_left, waiting_since, created_at }) => ({
      id,
      // One that was sent ahead is news again when its guest reaches the lobby.
      mark: waiting_since ?? created_at,
      title: t(has_left ? TEXTS.left : reason === 'document' ? TEXTS.document : TEXTS.help),
      body: waiting_since === null && !has_left ? t(TEXTS.ahead) : at(kiosk),
      path: `/desk/requests?id=${id}`,
    })),
    chats: chats?.map(({ id, last_id, unread }) => ({
      id,
      mark: last_id,
      title: t(TEXTS.chat),
      body: t(TEXTS.unread, { n: unread }),
      path: `/desk/chat?id=${id}`,
    })),
    orders: orders?.map(({ id, kind, version }) => ({
      id,
      mark: version,
      title: t(TEXTS.order, { id: String(id) }),
      body: t(TEXTS[kind]),
      path: `/desk/orders?id=${id}`,
    })),
  };
}
