import type { Hotel } from './settings/schema';

declare module '../platform/core/context' {
  interface Basics {
    /**
     * The settings as they are now, and the only way to them. They can be replaced while the server runs, so read this
     * at each use and keep no copy. Within one transaction it does not change.
     */
    readonly hotel: Hotel;
    /** 0 until the settings are first stored. Until then, without a hotel file, `hotel` is `BLANK_HOTEL`. */
    readonly hotelRevision: number;
    /** The hash in `hotel_files` of each picture and legal text that `hotel` names, by its path. */
    readonly hotelFiles: ReadonlyMap<string, string>;
    /** The legal texts that `hotel` names, by their paths. */
    readonly hotelTexts: ReadonlyMap<string, string>;
    /** The listings whose feed has an address that a restore has lost. They have no `url` until it is entered again. */
    readonly lostFeeds: ReadonlySet<string>;
    /** The folder of the hotel file, if there is one. */
    hotelDir: string | null;
    /** The address at which guests reach the portal, with no trailing slash. */
    publicUrl: () => string;
  }
}
