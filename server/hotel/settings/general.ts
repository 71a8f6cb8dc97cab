import Type from 'typebox';
import { Email, Group, Label, Pattern, Picture, type Problem, Text, TimeOfDay, Url } from './fields';

export const generalSettings = {
  name: Text(),
  timezone: Type.Unsafe<string>({ type: 'string', format: 'timezone', expected: 'a time zone, such as Europe/Moscow' }),
  tagline: Text({ default: '' }),
  address: Text({ default: '' }),
  phone: Type.Optional(Label({ description: "Reception's phone" })),
  email: Type.Optional(Email()),
  website: Type.Optional(Url()),
  publicUrl: Type.Optional(Url({ description: "Where guests' own phones reach this portal" })),
  checkIn: TimeOfDay({ default: '14:00' }),
  checkOut: TimeOfDay({ default: '12:00' }),
  keyPickup: Text({
    default: {
      ru: 'Ключ выдадут на ресепшене. Возьмите с собой паспорт.',
      en: 'Collect your key at reception. Please bring your passport.',
    },
  }),
  brand: Group(
    {
      color: Pattern(/^#[\da-fA-F]{6}$/, 'a colour in quotes, such as "#1f4b43"', {
        default: '#1f4b43',
        advice: { ru: 'Выберите цвет', en: 'Choose a colour' },
      }),
      logo: Type.Optional(Picture()),
      cover: Type.Optional(Picture()),
      coverPortrait: Type.Optional(Picture()),
    },
    { default: {} },
  ),
};

/** The server parses `publicUrl`, and the schema's pattern does not guarantee that it can. */
export function checkGeneral({ publicUrl }: { publicUrl?: string }): Problem[] {
  if (publicUrl === undefined || URL.canParse(publicUrl)) return [];
  return [
    {
      path: ['publicUrl'],
      message: `expected an address that a browser can open; found "${publicUrl}"`,
      text: {
        ru: 'В адресе опечатка: браузер его не откроет',
        en: 'The address has a typo: a browser would not open it',
      },
    },
  ];
}
