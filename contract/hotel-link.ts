export const LINK_SCHEME = 'foyer';

/** The page that offers the installers and the link. Letters lead here, since mail programs strip unknown schemes. */
export const DOWNLOAD_PAGE = '/download';

/** The link that hands the installed app the hotel at `publicUrl`. It holds nothing of any guest. */
export function hotelLink(publicUrl: string): string {
  return `${LINK_SCHEME}://hotel?address=${encodeURIComponent(new URL(publicUrl).origin)}`;
}
