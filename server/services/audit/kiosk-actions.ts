import type { CommandKind } from '@contract/kiosk-care';
import type { Text } from '@contract/language';
import { says, type Words } from './words';

const COMMANDS: Record<CommandKind, Text> = {
  reset: { ru: 'сброс', en: 'reset' },
  restart: { ru: 'перезапуск', en: 'restart' },
  close: { ru: 'приостановка работы', en: 'take out of service' },
  open: { ru: 'возобновление работы', en: 'put back in service' },
  pin: { ru: 'смена PIN', en: 'set a new PIN' },
  log: { ru: 'запрос журнала', en: 'send the log' },
};

function aboutKiosk(ru: string, en: string): Words<{ kiosk: string }> {
  return ({ kiosk }) => ({ ru: `Киоск «${kiosk}» ${ru}`, en: `Kiosk "${kiosk}" ${en}` });
}

function aboutCommand(ru: string, en: string): Words<{ kiosk: string; kind: CommandKind }> {
  return ({ kiosk, kind }) => ({
    ru: `Киоск «${kiosk}», ${COMMANDS[kind].ru}: ${ru}`,
    en: `Kiosk "${kiosk}", ${COMMANDS[kind].en}: ${en}`,
  });
}

export const KIOSK_ACTIONS = {
  'kiosk.code_issued': says(({ kiosk }: { kiosk: string }) => ({
    ru: `Выдан код для киоска «${kiosk}»`,
    en: `Code issued for the kiosk "${kiosk}"`,
  })),
  'kiosk.replacement_code_issued': says(({ kiosk }: { kiosk: string }) => ({
    ru: `Выдан код для замены киоска «${kiosk}»`,
    en: `Code issued to replace the kiosk "${kiosk}"`,
  })),
  'kiosk.renamed': says((facts: { kiosk: string; name: string }, language) =>
    aboutKiosk(`переименован в «${facts.name}»`, `renamed "${facts.name}"`)(facts, language),
  ),
  'kiosk.reset': aboutKiosk('сброшен', 'reset'),
  'kiosk.revoked': aboutKiosk('отключён', 'revoked'),
  'kiosk.replaced': aboutKiosk('заменён другим устройством', 'replaced by another machine'),
  'kiosk.command_given': aboutCommand('команда дана', 'asked for'),
  'kiosk.command_insisted': aboutCommand('решено не ждать ухода гостя', 'told not to wait for the guest'),
  'kiosk.command_withdrawn': aboutCommand('команда отменена', 'withdrawn'),
  'kiosk.command_done': aboutCommand('выполнено', 'done'),
  'kiosk.command_failed': aboutCommand('не удалось выполнить', 'failed'),
};
