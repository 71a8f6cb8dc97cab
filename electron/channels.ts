/** The only two IPC channels. The bridge's own names travel inside them, so a page can reach no other. */
export const ASK_CHANNEL = 'foyer:ask';
export const TELL_CHANNEL = 'foyer:tell';
