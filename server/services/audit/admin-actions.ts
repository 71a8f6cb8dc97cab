import { PROVIDER_NAMES, type ProviderId } from '@contract/providers';
import { fixed, says, type Words } from './words';

const aboutRevision = (ru: string, en: string): Words<{ revision: number }> =>
  says(({ revision }) => ({ ru: `${ru} (версия ${revision})`, en: `${en} (revision ${revision})` }));

const aboutStaff = (ru: string, en: string): Words<{ login: string }> =>
  says(({ login }) => ({ ru: `${ru}: ${login}`, en: `${en}: ${login}` }));

const aboutProvider = (ru: string, en: string): Words<{ provider: ProviderId }> =>
  says(({ provider }) => ({
    ru: `${ru}: ${PROVIDER_NAMES[provider].ru}`,
    en: `${en}: ${PROVIDER_NAMES[provider].en}`,
  }));

export const ADMIN_ACTIONS = {
  'settings.desk': aboutRevision('Изменены настройки', 'The settings were changed'),
  'settings.restore': aboutRevision('Возвращены прежние настройки', 'Earlier settings were restored'),
  'settings.copy': aboutRevision('Скопированы настройки пробного отеля', 'A trial’s settings were copied'),
  'provider.saved': aboutProvider('Изменено подключение', 'Connection changed'),
  'provider.removed': aboutProvider('Удалено подключение', 'Connection removed'),
  'staff.added': aboutStaff('Добавлен сотрудник', 'Member of staff added'),
  'staff.changed': aboutStaff('Изменены данные сотрудника', 'Member of staff’s details changed'),
  'staff.password_set': aboutStaff('Задан новый пароль', 'New password set'),
  'staff.disabled': aboutStaff('Закрыт доступ', 'Access disabled'),
  'staff.enabled': aboutStaff('Открыт доступ', 'Access restored'),
  'backup.downloaded': fixed('Скачана резервная копия', 'A backup was downloaded'),
};
