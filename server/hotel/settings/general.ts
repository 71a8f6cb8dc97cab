import Type from 'typebox';
import { Email, Group, Label, Pattern, Picture, Text, TimeOfDay, Url } from './fields';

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
      ru: 'Ключ выдадут на стойке регистрации. Возьмите с собой паспорт.',
      en: 'Collect your key at reception. Please bring your passport.',
    },
  }),
  brand: Group(
    {
      color: Pattern(/^#[\da-fA-F]{6}$/, 'a colour in quotes, such as "#1f4b43"', { default: '#1f4b43' }),
      logo: Type.Optional(Picture()),
      cover: Type.Optional(Picture()),
      coverPortrait: Type.Optional(Picture()),
    },
    { default: {} },
  ),
};
