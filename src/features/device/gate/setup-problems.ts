import type { SetupProblem } from '@contract/bridge';
import type { Text } from '@contract/language';

const PROBLEMS: Record<SetupProblem, Text> = {
  bad_address: { ru: 'Нужен адрес вида hotel.example.com', en: 'Enter an address such as hotel.example.com' },
  unreachable: {
    ru: 'Сервер не отвечает по адресу {address}. Проверьте сеть и порт. Адрес сервера без HTTPS пишется так: http://192.168.1.10:4170',
    en: 'The server does not answer at {address}. Check the network and the port. A server with no HTTPS is written as http://192.168.1.10:4170',
  },
  unknown_name: {
    ru: 'Адрес {address} не найден. Проверьте написание и сеть',
    en: 'The name in {address} was not found. Check the spelling and the network',
  },
  no_https: {
    ru: 'По адресу {address} нет HTTPS. Если сервер стоит в сети отеля, начните адрес с http://',
    en: 'There is no HTTPS at {address}. If the server is on the hotel’s own network, begin the address with http://',
  },
  bad_certificate: {
    ru: 'Сертификату {address} нельзя доверять: он самоподписан, просрочен или выдан на другое имя. Проверьте его и часы этого компьютера',
    en: 'The certificate of {address} is not trusted: it is self-signed, expired or made for another name. Check it, and this computer’s clock',
  },
  redirected: {
    ru: '{address} перенаправляет на другой адрес. Откройте его в браузере и введите тот адрес, на который попадёте',
    en: '{address} redirects elsewhere. Open it in a browser, and enter the address at which you arrive',
  },
  server_fault: {
    ru: 'Сервер {address} отвечает ошибкой. Возможно, Foyer на нём не запущен',
    en: 'The server at {address} answers with an error. Foyer may not be running on it',
  },
  not_foyer: { ru: 'По адресу {address} нет сервера Foyer', en: 'There is no Foyer server at {address}' },
  wrong_code: { ru: 'Код неверен, устарел или уже использован', en: 'The code is wrong, expired or used' },
  rate_limited: { ru: 'Слишком много попыток. Подождите 10 минут', en: 'Too many attempts. Please wait 10 minutes' },
  cannot_save: {
    ru: 'Не удаётся сохранить настройки: папка данных закрыта для записи или диск заполнен. Ничего не изменилось',
    en: 'The settings cannot be saved: the data folder is read-only or the disk is full. Nothing has changed',
  },
  needs_pin: { ru: 'Нужен нынешний PIN киоска', en: 'This needs the kiosk’s current PIN' },
};

export function describeProblem(problem: SetupProblem, address = ''): Text {
  const { ru, en } = PROBLEMS[problem];
  return { ru: ru.replace('{address}', address), en: en.replace('{address}', address) };
}
