import Type, { type Static } from 'typebox';
import type { Calls } from '../schema';

const SandboxSms = Type.Object({ to: Type.String(), text: Type.String() });
export type SandboxSms = Static<typeof SandboxSms>;

export const keyCalls = {
  'GET /sandbox/sms': {
    summary: 'Only in the sandbox: the SMS that would have been sent, newest first',
    input: Type.Object({ phone: Type.Optional(Type.String({ maxLength: 32 })) }),
    output: Type.Array(SandboxSms),
  },
} satisfies Calls;

export const keyForms = {};
