/** Where the server offers the installers in its data folder, and the updater's feed beside them. */
export const DOWNLOADS_PATH = '/downloads/';
