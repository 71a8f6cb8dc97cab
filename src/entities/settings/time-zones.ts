import type { Language, Text } from '@contract/language';
import { type Option, say } from './form';

const RUSSIAN_ZONES: Record<string, Text> = {
  'Europe/Kaliningrad': say('Калининград (МСК−1)', 'Kaliningrad (UTC+2)'),
  'Europe/Moscow': say('Москва, Санкт-Петербург (МСК)', 'Moscow, St Petersburg (UTC+3)'),
  'Europe/Samara': say('Самара (МСК+1)', 'Samara (UTC+4)'),
  'Asia/Yekaterinburg': say('Екатеринбург (МСК+2)', 'Yekaterinburg (UTC+5)'),
  'Asia/Omsk': say('Омск (МСК+3)', 'Omsk (UTC+6)'),
  'Asia/Krasnoyarsk': say('Красноярск, Новосибирск (МСК+4)', 'Krasnoyarsk, Novosibirsk (UTC+7)'),
  'Asia/Irkutsk': say('Иркутск (МСК+5)', 'Irkutsk (UTC+8)'),
  'Asia/Yakutsk': say('Якутск (МСК+6)', 'Yakutsk (UTC+9)'),
  'Asia/Vladivostok': say('Владивосток (МСК+7)', 'Vladivostok (UTC+10)'),
  'Asia/Magadan': say('Магадан (МСК+8)', 'Magadan (UTC+11)'),
  'Asia/Kamchatka': say('Камчатка (МСК+9)', 'Kamchatka (UTC+12)'),
};

/** Russia's zones by their cities, and then every other one. */
export function timeZones(language: Language, current: string): Option[] {
  const names = new Set([...Object.keys(RUSSIAN_ZONES), current, ...Intl.supportedValuesOf('timeZone')]);
  return [...names].map((value) => ({ value, label: RUSSIAN_ZONES[value]?.[language] ?? value.replaceAll('_', ' ') }));
}
