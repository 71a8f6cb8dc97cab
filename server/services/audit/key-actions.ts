export const KEY_ACTIONS = {};
