/** The token in the QR code of a guest's email, if that is what was scanned. */
export const letterTokenIn = (scanned: string): string | undefined => /[?&]link=([\w-]+)/.exec(scanned)?.[1];
