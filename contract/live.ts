export const LIVE_PATH = '/api/socket.io';

/** The socket event that carries an announcement. */
export const ANNOUNCEMENT_EVENT = 'changed';

/** The message of a handshake that is refused for now. The client may try again later. */
export const TOO_MANY_SOCKETS = 'too_many_sockets';

/** What an announcement can be about, and the type of the id that names which one. */
interface TopicIds {
  booking: string;
  order: number;
  /** An account's points or details. */
  points: number;
  chat: number;
  'chat-typing': number;
  'chat-paused': number;
  cards: never;
  channels: never;
  'desk-alerts': never;
  feedback: never;
  kiosks: never;
  limits: never;
  /** The system through which the hotel sells. */
  link: never;
  mail: never;
  money: never;
  /** The desk has set a price or closed sales. */
  prices: never;
  'reception-calls': never;
  /** What guests who check in or out by themselves have asked of reception. */
  requests: never;
  rooms: never;
  settings: never;
  'stop-list': never;
}

export type Topic = keyof TopicIds;

/** Tells a client to read something again. It carries no personal data. */
export type Announcement = { [About in Topic]: { topic: About; id?: TopicIds[About] } }[Topic];
