import Type from 'typebox';
import { LOGIN_PATTERN, LOGIN_RULE } from '@contract/logins';
import { Group, Label, Pattern, Whole } from './fields';

const demoAccount = { login: Pattern(LOGIN_PATTERN, LOGIN_RULE), password: Label() };

const CallLimit = (description: string): ReturnType<typeof Whole> => Whole(1, 1_000_000, { description });

export const signInSettings = {
  signIn: Group(
    {
      callsPerPhone: Type.Optional(CallLimit('Calls to one phone in 24 hours')),
      callsPerAddress: Type.Optional(CallLimit('Calls asked for from one address or enrolled kiosk in 24 hours')),
      callsPerDay: Type.Optional(CallLimit("The hotel's budget of calls for 24 hours")),
      demoStaff: Type.Optional(
        Group(demoAccount, { description: 'An admin who exists only with --sandbox, and is printed at start' }),
      ),
      demoHousekeeping: Type.Optional(Group(demoAccount, { description: 'The same for housekeeping' })),
    },
    { default: {} },
  ),
};
