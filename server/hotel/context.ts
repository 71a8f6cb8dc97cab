import type { Hotel } from './settings/schema';

declare module '../platform/core/context' {
  interface Basics {
    /**
     * The settings as they are now, and the only way to them. They can be replaced while the server runs, so read this
     * at each use and keep no copy. Within one transaction it does not change.
     */
    readonly hotel: Hotel;
    /** The folder of the hotel file, against which its paths are resolved. */
    hotelDir: string;
    /** The encoding of the hotel file and the legal texts, if `--encoding` names it. */
    hotelEncoding?: string;
    /** The address at which guests reach the portal, with no trailing slash. */
    publicUrl: () => string;
  }
}
