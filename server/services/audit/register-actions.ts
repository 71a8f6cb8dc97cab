import { fixed } from './words';

export const REGISTER_ACTIONS = {
  'register.signed': fixed('Анкета гостя заполнена', 'The registration was completed'),
  'register.confirmed': fixed('Документ проверен', 'The document was confirmed'),
  'register.declined': fixed('Документ не подтверждён', 'The document was not accepted'),
  'stay.joined': fixed('Бронь добавлена в профиль гостя', "The booking was joined to the guest's account"),
};
