import Type from 'typebox';
import { isInn, isKpp } from '@contract/inn';
import { Group, Label, Text, type Problem } from './fields';
import type { Hotel } from './schema';

export const legalEntitySettings = {
  legalEntity: Type.Optional(
    Group(
      {
        name: Text(),
        inn: Label(),
        kpp: Type.Optional(Label()),
        ogrn: Type.Optional(Label()),
        address: Type.Optional(Text({ description: "The registered address, if it is not the hotel's" })),
        registryNumber: Type.Optional(Label({ description: 'The entry in the registry of classified accommodation' })),
      },
      { description: 'Who provides the stay. Confirmations and invoices name it' },
    ),
  ),
};

export function checkLegalEntity({ legalEntity }: Hotel): Problem[] {
  if (!legalEntity) return [];
  const { inn, kpp, ogrn } = legalEntity;
  const checks: [key: string, isRight: boolean, expected: string, ru: string][] = [
    [
      'inn',
      isInn(inn),
      'an INN of 10 or 12 digits with a correct checksum',
      'ИНН из 10 или 12 цифр и проверьте, нет ли опечатки',
    ],
    ['kpp', kpp === undefined || isKpp(kpp), 'a KPP of 9 characters', 'КПП из 9 знаков'],
    [
      'ogrn',
      ogrn === undefined || /^(\d{13}|\d{15})$/.test(ogrn),
      'an OGRN of 13 digits, or 15 for a sole trader',
      'ОГРН из 13 цифр или ОГРНИП из 15',
    ],
  ];
  return checks
    .filter(([, isRight]) => !isRight)
    .map(([key, , expected, ru]) => ({
      path: ['legalEntity', key],
      message: `expected ${expected}; quote one that begins with 0`,
      text: { ru: `Введите ${ru}`, en: `Enter ${expected}` },
    }));
}
