export const LIVE_PATH = '/api/socket.io';

/** The socket event that carries an announcement. */
export const ANNOUNCEMENT_EVENT = 'changed';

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
  mail: never;
  money: never;
  'reception-calls': never;
  /** What guests who check in or out by themselves have asked of reception. */
  requests: never;
  rooms: never;
  'stop-list': never;
}

export type Topic = keyof TopicIds;

/** Tells a client to read something again. It carries no personal data. */
export type Announcement = { [About in Topic]: { topic: About; id?: TopicIds[About] } }[Topic];
