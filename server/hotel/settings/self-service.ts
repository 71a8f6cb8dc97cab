import Type from 'typebox';
import { normalizePhone } from '@contract/phone';
import { A_PHONE, Group, Label, List, noSuchDoor, type Problem, Switch, Text, Whole } from './fields';
import type { Hotel } from './schema';

export const selfServiceSettings = {
  selfCheckIn: Group(
    {
      enabled: Switch(true, 'Whether guests can check in and out by themselves'),
      unattended: Switch(false, 'Gives the key without staff confirming the document'),
      letter: Switch(false, 'Mails each guest, the day before, an invitation to check in'),
      dutyPhone: Type.Optional(
        Label({ description: 'Gets an SMS when the desk leaves a guest unanswered for a minute' }),
      ),
      wifi: Type.Optional(Group({ network: Label(), password: Type.Optional(Label()) })),
      directions: List(
        Group({ doors: List(Label(), { spelling: 'doors', description: 'Empty for all the others' }), text: Text() }),
        { description: 'The way to the rooms' },
      ),
      keepRegisterDays: Whole(365, 3660, {
        default: 365,
        description: 'How long after departure the register is kept',
      }),
    },
    { default: {} },
  ),
};

export function checkSelfService({ selfCheckIn: { dutyPhone, directions }, categories }: Hotel): Problem[] {
  const problems: Problem[] = [];
  if (dutyPhone !== undefined && normalizePhone(dutyPhone) === null)
    problems.push({
      path: ['selfCheckIn', 'dutyPhone'],
      message: 'expected a phone, such as +7 900 000-00-00',
      text: A_PHONE,
    });
  const known = categories.flatMap(({ rooms }) => (Array.isArray(rooms) ? rooms : []));
  for (const [index, { doors }] of directions.entries()) {
    const unknown = doors.find((door) => !known.includes(door));
    if (unknown !== undefined)
      problems.push({
        path: ['selfCheckIn', 'directions', index, 'doors'],
        message: `expected doors of the hotel; found "${unknown}"`,
        text: noSuchDoor(unknown),
      });
  }
  return problems;
}
