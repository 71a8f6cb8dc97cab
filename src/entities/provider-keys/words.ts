import type { ProviderId, ProviderKeyName } from '@contract/providers';
import type { Text } from '@contract/language';

interface ProviderWords {
  title: Text;
  purpose: Text;
  /** Where its keys are found. */
  where: Text;
  /** What the provider must be told in turn, and the path under the portal's address. */
  callback?: { label: Text; path: string };
}

const REDIRECT: Text = { ru: 'Укажите там адрес возврата (Redirect URL):', en: 'Give it this redirect URL:' };

export const PROVIDER_WORDS: Record<ProviderId, ProviderWords> = {
  payments: {
    title: { ru: 'Онлайн-оплата', en: 'Online payment' },
    purpose: {
      ru: 'Карты и СБП через ЮKassa. Без неё гости платят в отеле или по счёту.',
      en: 'Cards and SBP through YooKassa. Without it, guests pay at the hotel or by invoice.',
    },
    where: {
      ru: 'Ключи — в личном кабинете ЮKassa: «Интеграция» → «Ключи API». Если сменить магазин, прежние платежи придётся возвращать в его кабинете.',
      en: 'The keys are in your YooKassa account, under Integration → API keys. If you change shops, earlier payments must be refunded in the old one’s account.',
    },
    callback: {
      label: { ru: 'Там же укажите адрес для HTTP-уведомлений:', en: 'Give it this address for HTTP notifications:' },
      path: '/api/payment/webhook',
    },
  },
  calls: {
    title: { ru: 'Звонки и SMS', en: 'Calls and SMS' },
    purpose: {
      ru: 'Вход по звонку и SMS с кодом двери через sms.ru. Каждый звонок и SMS платные.',
      en: 'Sign-in by call, and SMS with door codes, through sms.ru. Each call and SMS is billed.',
    },
    where: {
      ru: 'Ключ api_id — на главной странице личного кабинета sms.ru.',
      en: 'The api_id is on the first page of your sms.ru account.',
    },
  },
  mail: {
    title: { ru: 'Почта', en: 'Mail' },
    purpose: {
      ru: 'Подтверждения, счета и напоминания уходят с вашего ящика.',
      en: 'Confirmations, bills and reminders are sent from your own mailbox.',
    },
    where: {
      ru: 'Найдите в справке своей почты «настройки SMTP». Обычно нужен отдельный пароль приложения.',
      en: 'Look for “SMTP settings” in your mail service’s help. Most need a separate app password.',
    },
  },
  locks: {
    title: { ru: 'Электронные замки', en: 'Door locks' },
    purpose: {
      ru: 'Гость получает свой код от двери с замком TTLock.',
      en: 'Each guest gets a code of their own for a TTLock door.',
    },
    where: {
      ru: 'Первые два значения выдаёт TTLock Open Platform. Логин и пароль — от приложения TTLock, в котором заведены замки.',
      en: 'The first two come from the TTLock Open Platform. The login and password are those of the TTLock app that holds your locks.',
    },
  },
  vk: {
    title: { ru: 'Вход через VK ID', en: 'Sign-in with VK ID' },
    purpose: { ru: 'Гость входит без звонка.', en: 'Guests sign in without a call.' },
    where: { ru: 'Создайте веб-приложение в кабинете VK ID.', en: 'Create a web app in your VK ID account.' },
    callback: { label: REDIRECT, path: '/auth-redirect' },
  },
  yandex: {
    title: { ru: 'Вход через Яндекс ID', en: 'Sign-in with Yandex ID' },
    purpose: { ru: 'Гость входит без звонка.', en: 'Guests sign in without a call.' },
    where: {
      ru: 'Создайте приложение в Яндекс OAuth. Доступ к имени, почте и телефону необязателен: с ним гостю меньше вводить.',
      en: 'Create an app in Yandex OAuth. Access to the name, email and phone is optional, and saves the guest typing them.',
    },
    callback: { label: REDIRECT, path: '/auth-redirect' },
  },
  travelline: {
    title: { ru: 'TravelLine', en: 'TravelLine' },
    purpose: {
      ru: 'Брони из TravelLine приходят в Foyer, а заселение и оплата уходят обратно.',
      en: 'Bookings come in from TravelLine, and check-ins and payments go back.',
    },
    where: {
      ru: 'Все три значения — в личном кабинете TravelLine: «Настройки гостиницы» → «Подключения API».',
      en: 'All three are in your TravelLine account, under Property settings → API connections.',
    },
  },
};

const same = (text: string): Text => ({ ru: text, en: text });
const ADDRESS: Text = { ru: 'Адрес API', en: 'API address' };
const LOGIN: Text = { ru: 'Логин', en: 'Login' };
const PASSWORD: Text = { ru: 'Пароль', en: 'Password' };

export const KEY_LABELS: Record<ProviderKeyName, Text> = {
  YOOKASSA_SHOP_ID: { ru: 'Номер магазина (shopId)', en: 'Shop ID' },
  YOOKASSA_SECRET_KEY: { ru: 'Секретный ключ', en: 'Secret key' },
  YOOKASSA_API_URL: ADDRESS,
  SMSRU_API_ID: { ru: 'Ключ api_id', en: 'The api_id' },
  SMSRU_FROM: { ru: 'Имя отправителя, если оно согласовано', en: 'Sender’s name, if one is approved' },
  SMSRU_URL: ADDRESS,
  SMTP_HOST: { ru: 'Сервер SMTP', en: 'SMTP server' },
  SMTP_PORT: { ru: 'Порт', en: 'Port' },
  SMTP_USER: LOGIN,
  SMTP_PASSWORD: PASSWORD,
  MAIL_FROM: { ru: 'Адрес отправителя', en: 'Sender’s address' },
  TTLOCK_CLIENT_ID: same('Client ID'),
  TTLOCK_CLIENT_SECRET: same('Client secret'),
  TTLOCK_USERNAME: LOGIN,
  TTLOCK_PASSWORD: PASSWORD,
  TTLOCK_URL: ADDRESS,
  VK_CLIENT_ID: { ru: 'ID приложения', en: 'App ID' },
  VK_SERVICE_TOKEN: { ru: 'Сервисный ключ доступа', en: 'Service token' },
  VK_URL: ADDRESS,
  YANDEX_CLIENT_ID: same('Client ID'),
  YANDEX_CLIENT_SECRET: same('Client secret'),
  YANDEX_OAUTH_URL: { ru: 'Адрес OAuth', en: 'OAuth address' },
  YANDEX_LOGIN_URL: ADDRESS,
  TRAVELLINE_CLIENT_ID: same('Client ID'),
  TRAVELLINE_CLIENT_SECRET: same('Client secret'),
  TRAVELLINE_PROPERTY_ID: { ru: 'ID гостиницы', en: 'Property ID' },
  TRAVELLINE_URL: ADDRESS,
};

export const KEY_EXAMPLES: Partial<Record<ProviderKeyName, string>> = { SMTP_HOST: 'smtp.yandex.ru', SMTP_PORT: '465' };
