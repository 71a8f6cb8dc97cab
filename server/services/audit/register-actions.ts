import type { ReportKind } from '@contract/api/register';
import { fixed, says } from './words';

export const REGISTER_ACTIONS = {
  'register.signed': fixed('Анкета гостя заполнена', 'The registration was completed'),
  'register.confirmed': fixed('Документ проверен', 'The document was confirmed'),
  'register.declined': fixed('Документ не подтверждён', 'The document was not accepted'),
  'register.edited': fixed('Изменены данные в анкете гостя', 'The registration was edited'),
  'register.adopted': fixed('Принят черновик анкеты с киоска', 'A kiosk’s draft became the registration'),
  'register.viewed': fixed('Просмотрены документы гостей', "The guests' documents were viewed"),
  'register.photo_viewed': fixed('Просмотрено фото документа', 'A document’s photo was viewed'),
  'register.card_made': fixed('Выгружена регистрационная карта', 'A registration card was downloaded'),
  'register.exported': fixed('Выгружен список гостей с документами', 'The guest register was exported'),
  'register.reported': says(({ kind }: { kind: ReportKind }) =>
    kind === 'arrival'
      ? { ru: 'Отмечено: сведения о прибытии поданы', en: 'Arrival marked as reported' }
      : { ru: 'Отмечено: сведения об убытии поданы', en: 'Departure marked as reported' },
  ),
  'register.unreported': says(({ kind }: { kind: ReportKind }) =>
    kind === 'arrival'
      ? { ru: 'Снята отметка о подаче сведений о прибытии', en: 'Arrival no longer marked as reported' }
      : { ru: 'Снята отметка о подаче сведений об убытии', en: 'Departure no longer marked as reported' },
  ),
  'stay.joined': fixed('Бронь добавлена в профиль гостя', 'The booking was joined to the guest’s account'),
};
