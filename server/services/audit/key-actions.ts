import { fixed, says, type Words } from './words';

const aboutDoor = (ru: string, en: string): Words<{ door: string }> =>
  says(({ door }) => ({ ru: `${ru}: номер ${door}`, en: `${en}: room ${door}` }));

export const KEY_ACTIONS = {
  'key.issued': aboutDoor('Код выдан', 'Code issued'),
  'key.revoked': aboutDoor('Код отозван', 'Code revoked'),
  'key.shown': aboutDoor('Код просмотрен', 'Code viewed'),
  'key.resent': aboutDoor('Код отправлен повторно', 'Code sent again'),
  'key.phone_corrected': aboutDoor('Исправлен телефон для кода', 'Phone for the code corrected'),
  'key.replaced': aboutDoor('Запрошен новый код', 'New code asked for'),
  'key.handled': aboutDoor('Вопрос с прежним кодом решён', 'Old code dealt with'),
  'key.box_set': aboutDoor('Записан код ключницы', 'Key box code entered'),
  'key.not_mailed': aboutDoor('Письмо с кодом не доставлено', 'The email with the code was not delivered'),
  'text.refused': fixed('SMS гостю не отправлено', 'An SMS to the guest could not be sent'),
  'text.unknown': fixed('SMS гостю могло не дойти', 'An SMS to the guest may not have arrived'),
};
