const HIDDEN = '[hidden]';

// Short secrets such as a sign-in code defeat patterns, so they are dropped by key.
const PRIVATE_KEY =
  /token|password|secret|authorization|cookie|cvv|^pin$|api_id|webchat_id|^(login|surname|fathername|cardholder|birthday|person|people|trip|digits|signature|jpeg|document_number)$/i;

/** Whatever `redactText` hides has one of these in it. Most texts have none, and one look is quicker than five. */
const SUSPECT = /[?#@]|[\w-]{40}|\d(?:[ ()-]{0,2}\d){9}/;

/** Removes phones, mail addresses, card numbers, tokens and query strings from a text. */
export function redactText(text: string): string {
  if (!SUSPECT.test(text)) return text;
  return text
    .replace(/(\/[\w.-]*)[?#][^\s"')]+/g, `$1?${HIDDEN}`)
    .replace(/[^\s@"'<(/]{1,64}@[^\s@"'>)/]+\.\p{L}{2,}/gu, HIDDEN)
    .replace(/(?<![\w-])[\w-]{40,}/g, HIDDEN)
    .replace(/(?<!\d)\d{4}(?:[ -]?\d{4}){3}\d{0,3}(?!\d)/g, HIDDEN)
    .replace(/(?:\+\d|(?<![\w.])[78])(?:[ ()-]{0,2}\d){9,14}(?!\d)/g, (phone) => {
      const digits = phone.replace(/\D/g, '');
      return `+${digits[0]}***${digits.slice(-2)}`;
    });
}

/** A copy of `value` that is safe to log. */
export function redact(value: unknown, depth = 0): unknown {
  if (typeof value === 'string') return redactText(value);
  if (typeof value !== 'object' || value === null) return value;
  if (depth > 6) return HIDDEN;
  if (value instanceof Error) return redact({ type: value.name, message: value.message, stack: value.stack }, depth);
  if (Array.isArray(value)) return value.map((item) => redact(item, depth + 1));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, PRIVATE_KEY.test(key) ? HIDDEN : redact(item, depth + 1)]),
  );
}
