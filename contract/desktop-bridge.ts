/** What a link asks for. A malformed one names no hotel. */
export interface Invitation {
  serverUrl: string | null;
}

export type HotelProblem = 'bad_address' | 'unreachable' | 'untrusted' | 'no_hotel' | 'cannot_save';

export interface FoundHotel {
  serverUrl: string;
  name: string;
  /** The postal address. It may be empty. */
  address: string;
  /** False where the network can read and alter what is sent. */
  isProtected: boolean;
}

export type FindCommand = 'find' | 'findNext' | 'findPrevious';

export type UpdateState =
  | { state: 'checking' | 'latest' | 'not_published' | 'unreachable' | 'failed' }
  /** `by_hand`: there is a newer version, which this installation does not fetch by itself. */
  | { state: 'downloading' | 'ready' | 'by_hand'; version: string };

/** What only an ordinary window serves. */
export interface DesktopRequests {
  /** The link that awaits an answer. It may have come before the page did. */
  'hotel:invitation': { input: null; output: Invitation | null };
  /** Takes a typed address or a pasted link. */
  'hotel:look-up': { input: string; output: FoundHotel | { problem: HotelProblem } };
  'hotel:take': { input: string; output: HotelProblem | null };
  'hotel:decline': { input: null; output: void };
  'update:install': { input: null; output: void };
  /** How many guests wait for the desk. */
  'window:count': { input: number; output: void };
  'window:come-forward': { input: null; output: void };
}

export interface DesktopEvents {
  'hotel:invited': Invitation;
  /** The menu asks for the form that names another hotel. */
  'hotel:change': null;
  'find:command': FindCommand;
  'update:state': UpdateState;
  /** The desk has locked, so the find bar and the dialogs close. */
  'tools:closed': null;
}
