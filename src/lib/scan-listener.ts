// A USB scanner is a keyboard that types faster than anyone can. Keys are timed by their events, so that a busy page
// cannot mistake a queue of a person's keys for a scan, nor a scan for typing.

const KEY_GAP_MS = 50;
/** The longest pause allowed within a scan, provided that its average speed is a scanner's. */
const STUMBLE_MS = 250;
/** A fast typist can press this many keys at a scanner's speed. Any more are kept from the page as a possible scan. */
const ROLLED_KEYS = 3;
const SHORTEST_SCAN = 12;
/** The wait for a next key or line is counted in ticks, so that a frozen machine does not use it up. */
const [TICK_MS, PATIENCE_TICKS] = [100, 15];
/**
 * A document's machine-readable zone has 72, 88 or 90 characters. 80 or more count as whole, in case a few were lost.
 */
const [SHORT_ZONE, NEARLY_WHOLE_ZONE] = [72, 80];

/** What each key types on the US layout, without and with Shift. A scanner sends key codes, not characters. */
const SIGNS: Record<string, string | undefined> = {
  Backquote: '`~',
  Minus: '-_',
  Equal: '=+',
  BracketLeft: '[{',
  BracketRight: ']}',
  Backslash: '\\|',
  Semicolon: ';:',
  Quote: `'"`,
  Comma: ',<',
  Period: '.>',
  Slash: '/?',
  Space: '  ',
};
const SHIFTED_DIGITS = ')!@#$%^&*(';

export type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'altKey' | 'metaKey' | 'repeat' | 'timeStamp'
>;

function signOf({ code, shiftKey, ctrlKey, altKey, metaKey, repeat }: KeyPress): string | undefined {
  if (ctrlKey || altKey || metaKey || repeat) return undefined;
  const [, kind, sign = ''] = /^(Key|Digit|Numpad)(.)$/.exec(code) ?? [];
  if (kind === 'Key') return shiftKey ? sign : sign.toLowerCase();
  if (kind) return shiftKey ? SHIFTED_DIGITS[Number(sign)] : sign;
  return SIGNS[code]?.[Number(shiftKey)];
}

/** Some scanners send a line feed as Ctrl+J. */
const endsLine = ({ key, code, ctrlKey }: KeyPress): boolean =>
  key === 'Enter' || key === 'Tab' || (ctrlKey && (code === 'KeyJ' || code === 'KeyM'));

/** The field that had the focus when a run of keys began. */
export interface FocusedField {
  /** Takes out the keys that got through. */
  undo: () => void;
  /** Puts in those that were held back. */
  type: (text: string) => void;
}

interface Run {
  startedAt: number;
  /** All its keys, as the US layout reads them. */
  text: string;
  /** The keys that were kept from the page, as the current layout reads them. */
  held: string;
  field: FocusedField;
}

export class ScanListener {
  private run: Run | null = null;
  private lines: string[] = [];
  private lastKeyAt = -Infinity;
  private hasJustEnded = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly findField: () => FocusedField;
  private readonly onScan: (scanned: string) => void;

  constructor(findField: () => FocusedField, onScan: (scanned: string) => void) {
    this.findField = findField;
    this.onScan = onScan;
  }

  /** Says whether the key is to be kept from the page. */
  press(press: KeyPress): boolean {
    if (['Shift', 'Control', 'CapsLock'].includes(press.key)) return false;
    const sign = signOf(press);
    const gap = Math.abs(press.timeStamp - this.lastKeyAt);
    this.lastKeyAt = press.timeStamp;
    // A line may end in two keys, such as Enter and Tab.
    if (this.hasJustEnded && sign === undefined && gap <= KEY_GAP_MS) return true;
    this.hasJustEnded = false;
    if (!this.keepsPace(press.timeStamp, gap)) this.endRun();
    this.wait(PATIENCE_TICKS);

    if (sign === undefined) {
      this.hasJustEnded = this.endRun(endsLine(press));
      return this.hasJustEnded;
    }
    this.run ??= { startedAt: press.timeStamp, text: '', held: '', field: this.findField() };
    this.run.text += sign;
    if (this.run.text.length <= ROLLED_KEYS) return false;
    if (press.key.length === 1) this.run.held += press.key;
    return true;
  }

  /** Stops waiting: what was typed goes to its field, and what was scanned is handed over as it is. */
  settle(): void {
    clearTimeout(this.timer);
    this.endRun();
    this.handOver();
  }

  private keepsPace(now: number, gap: number): boolean {
    if (!this.run) return false;
    const { text, startedAt } = this.run;
    if (text.length <= ROLLED_KEYS) return gap <= KEY_GAP_MS;
    return gap <= STUMBLE_MS && now - startedAt <= text.length * KEY_GAP_MS;
  }

  /** Says whether the run was a scanner's. One that has no Enter must at least look like a document or a link. */
  private endRun(isEntered = false): boolean {
    if (!this.run) return false;
    const { text, held, field } = this.run;
    this.run = null;
    const isLink = text.includes('://');
    const isScan = text.length >= SHORTEST_SCAN && (isEntered || isLink || text.includes('<'));
    if (!isScan) {
      if (held) field.type(held);
      return false;
    }
    field.undo();
    if (isLink) this.handOver();
    this.lines.push(text);
    const zone = this.lines.join('');
    if (!zone.includes('<') || zone.length === SHORT_ZONE || zone.length >= NEARLY_WHOLE_ZONE) this.handOver();
    return true;
  }

  private handOver(): void {
    const lines = this.lines.splice(0);
    if (lines.length > 0) this.onScan(lines.join('\n'));
  }

  private wait(ticks: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => (ticks > 1 ? this.wait(ticks - 1) : this.settle()), TICK_MS);
  }
}
