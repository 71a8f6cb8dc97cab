import { X509Certificate } from 'node:crypto';
import type { Problem } from './fields';
import type { Hotel } from './schema';

const CERTIFICATE = /-----BEGIN CERTIFICATE-----([\w+/=\s]+)-----END CERTIFICATE-----/g;

/** Null unless it is a certificate authority. Decodes the base64 itself, since pasting loses the line ends of PEM. */
function authorityIn(base64: string): X509Certificate | null {
  try {
    const certificate = new X509Certificate(Buffer.from(base64, 'base64'));
    return certificate.ca ? certificate : null;
  } catch {
    return null;
  }
}

function authoritiesOf({ payments: { trustedRoots = '' } }: Hotel): (X509Certificate | null)[] {
  return [...trustedRoots.matchAll(CERTIFICATE)].map(([, base64 = '']) => authorityIn(base64));
}

/** The hotel's extra roots for banks' pages, each in PEM. */
export function trustedRoots(hotel: Hotel): string[] {
  return authoritiesOf(hotel).flatMap((authority) => authority?.toString() ?? []);
}

export function checkTrustedRoots(hotel: Hotel): Problem[] {
  const text = hotel.payments.trustedRoots;
  if (text === undefined) return [];
  const authorities = authoritiesOf(hotel);
  const isWhole = !authorities.includes(null) && text.replace(CERTIFICATE, '').trim() === '';
  if (isWhole && authorities.some((one) => one?.checkIssued(one))) return [];
  return [
    {
      path: ['payments', 'trustedRoots'],
      message: 'expected a root certificate in PEM, with its intermediate ones if any, and nothing else',
      text: {
        ru: 'Вставьте корневой сертификат целиком, от BEGIN CERTIFICATE до END CERTIFICATE вместе с чёрточками. Сертификат сайта или ключ не подойдёт',
        en: 'Paste the whole root certificate, from BEGIN CERTIFICATE to END CERTIFICATE with the dashes. A site’s certificate or a key cannot be used',
      },
    },
  ];
}
