export interface Sms {
  to: string;
  text: string;
  /** Lets the sandbox delete its copy when the guest's data is erased. */
  bookingId: number | null;
  /** It holds a door code, so no copy may enter a backup. */
  isSecret: boolean;
}

/** Nothing was sent or billed. After any other error the outcome is unknown. */
export class SmsRefused extends Error {
  constructor(
    /** The number or the message is at fault, so trying again is pointless. */
    readonly isFinal: boolean,
    message: string,
  ) {
    super(message);
  }
}

export interface SmsProvider {
  /** How many of the outbox's tasks may call it at a time, in one process. */
  callsAtOnce?: number;
  send(sms: Sms): Promise<void>;
}
