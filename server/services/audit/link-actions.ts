import { fixed, says } from './words';

export const LINK_ACTIONS = {
  'link.linked': says<{ number: string }>(({ number }) => ({
    ru: `Связана с бронью TravelLine № ${number}`,
    en: `Linked with TravelLine booking ${number}`,
  })),
  'link.done': fixed('Повторено в TravelLine вручную', 'Repeated in TravelLine by hand'),
  'link.retried': fixed('Отправлено в TravelLine ещё раз', 'Sent to TravelLine again'),
  'link.twin_same': fixed('Признана копией брони из TravelLine', 'Found to be a copy of a TravelLine booking'),
  'link.twin_other': fixed(
    'Похожая бронь в TravelLine признана другой',
    'A similar TravelLine booking was found to be another',
  ),
  'link.read_only': says<{ isOn: boolean }>(({ isOn }) =>
    isOn
      ? { ru: 'Запись в TravelLine выключена', en: 'Writing to TravelLine turned off' }
      : { ru: 'Запись в TravelLine включена', en: 'Writing to TravelLine turned on' },
  ),
  'link.room_matched': says<{ room: string; door: string | null }>(({ room, door }) => ({
    ru: `Номер TravelLine «${room}» ${door === null ? 'снова сопоставляется по названию' : `сопоставлен с номером ${door}`}`,
    en: `TravelLine’s room "${room}" ${door === null ? 'is matched by name again' : `matched with room ${door}`}`,
  })),
};
