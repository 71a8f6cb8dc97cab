import { fixed } from './words';

export const KEY_ACTIONS = {
  'text.refused': fixed('SMS гостю не отправлено', 'An SMS to the guest could not be sent'),
  'text.unknown': fixed('SMS гостю могло не дойти', 'An SMS to the guest may not have arrived'),
};
