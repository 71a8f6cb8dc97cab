import type { HotelProblem } from '@contract/desktop-bridge';
import type { Text } from '@contract/language';

export const HOTEL_PROBLEMS: Record<HotelProblem, Text> = {
  bad_address: { ru: 'Нужен адрес вида hotel.example.com', en: 'Enter an address such as hotel.example.com' },
  unreachable: {
    ru: 'Отель не отвечает. Проверьте адрес и подключение к интернету или попробуйте позже',
    en: 'The hotel is not responding. Check the address and your internet connection, or try later',
  },
  untrusted: {
    ru: 'Не удалось установить защищённое соединение. Проверьте дату и время на компьютере или свяжитесь с отелем',
    en: 'A secure connection could not be made. Check this computer’s date and time, or contact the hotel',
  },
  no_hotel: {
    ru: 'По этому адресу отель не найден. Нужен адрес страницы, с которой вы скачали приложение',
    en: 'No hotel was found at this address. Use the address of the page where you downloaded the app',
  },
  cannot_save: {
    ru: 'Не удалось запомнить отель: на диске нет места или он закрыт для записи. Ничего не изменилось',
    en: 'The hotel could not be saved: the disk is full or read-only. Nothing has changed',
  },
};
