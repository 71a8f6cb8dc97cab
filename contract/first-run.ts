export const SETUP_PATH = '/setup';

/** Among the hotel's `features` until its first settings are saved. */
export const NOT_OPEN_FEATURE = 'not-open';

export const MAX_TRIAL_MEGABYTES = 500;
export const MAX_TRIAL_BYTES = MAX_TRIAL_MEGABYTES * 1024 * 1024;

export const TRIAL_TOO_LARGE = {
  ru: `Файл больше ${MAX_TRIAL_MEGABYTES} МБ. Проверьте, что это резервная копия пробного отеля`,
  en: `The file is larger than ${MAX_TRIAL_MEGABYTES} MB. Check that it is the trial’s backup`,
};

/** The set-up chores that guests will notice, or the hotel may regret, if they are left undone. */
export const IMPORTANT_CHORES = [
  'costs',
  'channels',
  'import',
  'address',
  'payments',
  'calls',
  'mail',
  'company',
  'legal',
] as const;

export const CHORES = [...IMPORTANT_CHORES, 'photos', 'taxes', 'staff', 'kiosk'] as const;
export type Chore = (typeof CHORES)[number];
