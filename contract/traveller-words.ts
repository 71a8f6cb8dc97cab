import type { DocumentKind, PERMITS, PURPOSES, Trouble } from './traveller-schema';
import type { Text } from './language';
import type { TravellerField } from './travellers';

// The form, the registration card and the export name things alike.

export const FIELD_NAMES: Record<TravellerField, Text> = {
  surname: { ru: 'Фамилия', en: 'Surname' },
  name: { ru: 'Имя', en: 'First name' },
  patronymic: { ru: 'Отчество', en: 'Patronymic' },
  sex: { ru: 'Пол', en: 'Sex' },
  birthday: { ru: 'Дата рождения', en: 'Date of birth' },
  birthplace: { ru: 'Место рождения', en: 'Place of birth' },
  citizenship: { ru: 'Гражданство', en: 'Citizenship' },
  address: { ru: 'Адрес места жительства', en: 'Home address' },
  with_parent: { ru: 'Живёт в номере с родителем или опекуном', en: 'Stays with a parent or guardian' },
  document: { ru: 'Документ', en: 'Document' },
  document_number: { ru: 'Серия и номер', en: 'Document number' },
  issued_on: { ru: 'Дата выдачи', en: 'Date of issue' },
  issued_by: { ru: 'Кем выдан', en: 'Issued by' },
  department: { ru: 'Код подразделения', en: 'Department code' },
  expires_on: { ru: 'Действует до', en: 'Valid until' },
  permit: { ru: 'Право на пребывание', en: 'Right to stay' },
  permit_number: { ru: 'Номер визы или разрешения', en: 'Visa or permit number' },
  permit_until: { ru: 'Срок визы или разрешения', en: 'Visa or permit expires' },
  migration_card: { ru: 'Миграционная карта', en: 'Migration card' },
  entered_on: { ru: 'Дата въезда в Россию', en: 'Entered Russia on' },
  purpose: { ru: 'Цель поездки', en: 'Purpose of the trip' },
  profession: { ru: 'Профессия', en: 'Profession' },
  previous_address: { ru: 'Прежний адрес в России', en: 'Previous address in Russia' },
};

export const DOCUMENT_NAMES: Record<DocumentKind, Text> = {
  internal_passport: { ru: 'Паспорт РФ', en: 'Russian internal passport' },
  travel_passport: { ru: 'Загранпаспорт РФ', en: 'Russian travel passport' },
  driving_licence: { ru: 'Водительское удостоверение', en: 'Driving licence' },
  birth_certificate: { ru: 'Свидетельство о рождении', en: 'Birth certificate' },
  foreign_passport: { ru: 'Иностранный паспорт', en: 'Passport' },
};

export const SEX_NAMES = { female: { ru: 'Женский', en: 'Female' }, male: { ru: 'Мужской', en: 'Male' } };

export const PERMIT_NAMES: Record<(typeof PERMITS)[number], Text> = {
  none: { ru: 'Без визы', en: 'No visa needed' },
  visa: { ru: 'Виза', en: 'Visa' },
  residence: { ru: 'ВНЖ или РВП', en: 'Residence permit' },
};

export const PURPOSE_NAMES: Record<(typeof PURPOSES)[number], Text> = {
  tourism: { ru: 'Туризм', en: 'Tourism' },
  business: { ru: 'Деловая', en: 'Business' },
  private: { ru: 'Частная', en: 'Private' },
  work: { ru: 'Работа', en: 'Work' },
  study: { ru: 'Учёба', en: 'Study' },
  transit: { ru: 'Транзит', en: 'Transit' },
  other: { ru: 'Иная', en: 'Other' },
};

export const TROUBLE_NAMES: Record<Trouble, Text> = {
  expired_document: { ru: 'Срок действия документа истёк', en: 'A document has expired' },
  child_alone: {
    ru: 'Ребёнок без родителя: нужно письменное согласие',
    en: 'A child without a parent needs their written consent',
  },
  unsigned: { ru: 'Анкету нужно подписать на бумаге', en: 'The card is to be signed on paper' },
};
