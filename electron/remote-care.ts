import { createHash, createPublicKey, generateKeyPair, privateDecrypt } from 'node:crypto';
import { join } from 'node:path';
import { isDeepStrictEqual, promisify } from 'node:util';
import type {
  CareReply,
  CareReport,
  CommandOutcome,
  HandedCommand,
  LogLine,
  ServiceNotice,
} from '@contract/api/kiosk-care';
import { COMMAND_PROBLEMS, type CommandProblem, obstacleTo, PIN_SEALING } from '@contract/kiosk-care';
import type { Host } from './host';
import { readLogTail } from './log-tail';
import { hashPin } from './pin';
import { objectOf, TEXT } from './schema';
import { SettingsFile } from './settings-file';

interface Saved {
  /** Identifies the enrolment that this file belongs to. */
  tokenHash: string;
  privateKey?: string;
  notice: ServiceNotice | null;
  /** What has been done, until the server is known to have heard of it. */
  outcomes: CommandOutcome[];
}

const SCHEMA = objectOf(
  {
    tokenHash: TEXT,
    notice: { ...objectOf({}, { ru: TEXT, en: TEXT }), type: ['object', 'null'] },
    outcomes: {
      type: 'array',
      items: objectOf({ id: { type: 'integer' }, problem: { enum: [...COMMAND_PROBLEMS, null] } }),
    },
  },
  { privateKey: TEXT },
);

/** The kiosk that the desk's commands act on. */
export interface CaredFor {
  state: () => { isInUse: boolean; isPaying: boolean };
  /** Ends the visit, and loads the page that fits `notice`. */
  wipe: () => Promise<void>;
  shutStaffOut: () => void;
  sendLog: (commandId: number, lines: LogLine[]) => Promise<boolean>;
}

function publicHalfOf(privateKey = ''): string | undefined {
  try {
    return createPublicKey(privateKey).export({ type: 'spki', format: 'pem' }).toString();
  } catch {
    return undefined;
  }
}

/** Carries out the desk's commands. Its file is apart from `device.json`, which an earlier app must still open. */
export class RemoteCare {
  /** More commands are waiting at the server for this visit to end. */
  hasWaiting = false;
  /** Once set, nothing more is reported: only the next run can say that the restart took place. */
  isRestarting = false;
  private readonly file: SettingsFile<Saved>;
  private saved: Saved;
  private publicKey: string | undefined;

  constructor(
    private readonly host: Pick<Host, 'device' | 'log' | 'restart'>,
    private readonly folder: string,
    token: string,
    private readonly kiosk: CaredFor,
  ) {
    this.file = new SettingsFile(folder, 'care', SCHEMA, host.log);
    const { found } = this.file;
    const tokenHash = createHash('sha256').update(token).digest('hex');
    const isOurs = typeof found === 'object' && found.tokenHash === tokenHash;
    this.saved = isOurs ? found : { tokenHash, notice: null, outcomes: [] };
  }

  /** Null while the kiosk is in service. */
  get notice(): ServiceNotice | null {
    return this.saved.notice;
  }

  async report(): Promise<CareReport> {
    this.publicKey ??= publicHalfOf(this.saved.privateKey) ?? (await this.makeKey());
    return { public_key: this.publicKey, is_paying: this.kiosk.state().isPaying, outcomes: this.saved.outcomes };
  }

  /** Takes the answer to the last report. True if there is something new to report. */
  async obey({ out_of_service, commands, has_waiting }: CareReply): Promise<boolean> {
    if (this.saved.outcomes.length > 0) this.save({ outcomes: [] });
    this.hasWaiting = has_waiting;
    // The kiosk's notice differs from the server's only on a replacement machine, or if its file was lost.
    if (!this.kiosk.state().isInUse) await this.show(out_of_service);
    for (const command of commands) {
      if (this.isRestarting) break;
      // A guest may have come since the report. With no outcome, the server offers the command again.
      if (obstacleTo(command, this.kiosk.state())) this.hasWaiting = true;
      else if (command.kind === 'restart') this.restart(command);
      else this.record(command, await this.carryOut(command));
    }
    return this.saved.outcomes.length > 0 && !this.isRestarting;
  }

  private async carryOut({ id, kind, notice = {}, sealed_pin = '' }: HandedCommand): Promise<CommandProblem | null> {
    if (kind === 'pin') return this.setPin(sealed_pin);
    if (kind === 'log')
      return (await this.kiosk.sendLog(id, await readLogTail(join(this.folder, 'logs')))) ? null : 'cannot_send';
    await (kind === 'reset' ? this.kiosk.wipe() : this.show(kind === 'close' ? notice : null));
    return null;
  }

  /** Restarts only once that is written to disk, or the server would ask for it again after every start. */
  private restart(command: HandedCommand): void {
    const { outcomes } = this.saved;
    if (!this.save({ outcomes: [...outcomes, { id: command.id, problem: null }] })) {
      this.saved.outcomes = outcomes;
      return this.record(command, 'cannot_save');
    }
    this.host.log('desk-command', { kind: command.kind });
    this.isRestarting = true;
    this.host.restart();
  }

  private setPin(sealed: string): CommandProblem | null {
    const { device } = this.host;
    if (!device.canSave()) return 'cannot_save';
    try {
      const pin = privateDecrypt({ key: this.saved.privateKey ?? '', ...PIN_SEALING }, Buffer.from(sealed, 'base64'));
      device.update({ pinHash: hashPin(pin.toString()), pinFailures: undefined });
      // Closes a staff menu that was opened with the old PIN, since it could be used to change the PIN again.
      this.kiosk.shutStaffOut();
      return null;
    } catch {
      return 'cannot_unseal';
    }
  }

  private async show(notice: ServiceNotice | null): Promise<void> {
    if (isDeepStrictEqual(notice, this.notice)) return;
    this.save({ notice });
    await this.kiosk.wipe();
  }

  private record({ id, kind }: HandedCommand, problem: CommandProblem | null): void {
    this.host.log('desk-command', { kind, ...(problem && { problem }) });
    this.save({ outcomes: [...this.saved.outcomes, { id, problem }] });
  }

  private async makeKey(): Promise<string> {
    const { privateKey, publicKey } = await promisify(generateKeyPair)('rsa', {
      modulusLength: 2048,
      publicKeyEncoding: { type: 'spki', format: 'pem' },
      privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
    });
    this.save({ privateKey });
    return publicKey;
  }

  private save(changes: Partial<Saved>): boolean {
    this.saved = { ...this.saved, ...changes };
    return this.file.write(this.saved);
  }
}
