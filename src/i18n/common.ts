import type { Texts } from './translate';

/** Words that many screens share. */
export const COMMON = {
  back: { ru: 'Назад', en: 'Back' },
  next: { ru: 'Далее', en: 'Next' },
  close: { ru: 'Закрыть', en: 'Close' },
  cancel: { ru: 'Отмена', en: 'Cancel' },
  save: { ru: 'Сохранить', en: 'Save' },
  retry: { ru: 'Повторить', en: 'Try again' },
  finish: { ru: 'Завершить', en: 'Finish' },
  signIn: { ru: 'Войти', en: 'Sign in' },
  home: { ru: 'Главная', en: 'Home' },
  loading: { ru: 'Загружаем…', en: 'Loading…' },
  notLoaded: { ru: 'Не удалось загрузить', en: 'We could not load this' },
  consent: {
    ru: 'Даю согласие на обработку персональных данных',
    en: 'I consent to the processing of my personal data',
  },
  badForm: { ru: 'Некорректно заполнена форма', en: 'Please check the highlighted fields' },
  total: { ru: 'Итого', en: 'Total' },
  demo: { ru: 'Демо', en: 'Demo' },
  name: { ru: 'Имя', en: 'First name' },
  surname: { ru: 'Фамилия', en: 'Surname' },
  phone: { ru: 'Телефон', en: 'Phone' },
  email: { ru: 'Электронная почта', en: 'Email' },
} satisfies Texts;

/** Counted nouns; each takes `n`. */
export const COUNTS = {
  nights: {
    ru: '{n, plural, one {# ночь} few {# ночи} many {# ночей} other {# ночи}}',
    en: '{n, plural, one {# night} other {# nights}}',
  },
  guests: {
    ru: '{n, plural, one {# гость} few {# гостя} many {# гостей} other {# гостя}}',
    en: '{n, plural, one {# guest} other {# guests}}',
  },
  adults: { ru: '{n, plural, one {# взрослый} other {# взрослых}}', en: '{n, plural, one {# adult} other {# adults}}' },
  children: {
    ru: '{n, plural, one {# ребёнок} few {# ребёнка} many {# детей} other {# ребёнка}}',
    en: '{n, plural, one {# child} other {# children}}',
  },
  rooms: {
    ru: '{n, plural, one {# номер} few {# номера} many {# номеров} other {# номера}}',
    en: '{n, plural, one {# room} other {# rooms}}',
  },
  points: {
    ru: '{n, plural, one {# балл} few {# балла} many {# баллов} other {# балла}}',
    en: '{n, plural, one {# point} other {# points}}',
  },
  minutes: { ru: '{n} мин', en: '{n} min' },
} satisfies Texts;
