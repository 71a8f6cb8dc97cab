import type { Language } from '@contract/language';
import type { Hotel } from '../../hotel/settings/schema';
import type { Block, Row } from './letter';

export type PrintableBlock =
  | Exclude<Block, { kind: 'booking_link' }>
  /** An attached picture, shown in the text. */
  | { kind: 'picture'; cid: string; text: string };

export interface Printable {
  language: Language;
  title: string;
  blocks: PrintableBlock[];
  unsubscribeUrl?: string;
  /** The download page. It holds the `foyer://` link, which a mail program would strip. */
  appUrl?: string;
}

const UNSUBSCRIBE = { ru: 'Отписаться от рассылки', en: 'Unsubscribe' };
const THE_APP = { ru: 'Приложение отеля для компьютера', en: 'The hotel’s app for your computer' };
const [INK, MUTED, RULE, PAPER] = ['#1e2422', '#5d6562', '#e6e1d6', '#f5f2eb'];
const FONT = "font-family:-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif";
const TABLE = 'role="presentation" width="100%" cellpadding="0" cellspacing="0"';

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

const html = (text: string): string => escapeHtml(text).replace(/\r?\n/g, '<br>');

/** Black or white, whichever reads better on the brand's colour. */
function inkOn(color: string): string {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => (parseInt(color.slice(at, at + 2), 16) / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 ? '#000000' : '#ffffff';
}

export function buttonStyle({ brand }: Hotel): string {
  return `display:inline-block;padding:14px 28px;border:0;border-radius:10px;background:${brand.color};color:${inkOn(brand.color)};font-size:16px;font-weight:600;text-decoration:none`;
}

function rowHtml([label, value]: Row, isTotal = false): string {
  const cell = `padding:9px 0;border-top:1px solid ${isTotal ? INK : RULE};vertical-align:top;${isTotal ? 'font-size:18px;font-weight:700' : 'font-size:15px'}`;
  return `<tr><td style="${cell};padding-right:16px;color:${isTotal ? INK : MUTED}">${html(label)}</td><td align="right" style="${cell}">${html(value)}</td></tr>`;
}

function blockHtml(hotel: Hotel, block: PrintableBlock): string {
  switch (block.kind) {
    case 'heading':
      return `<h2 style="margin:28px 0 10px;font-size:18px;line-height:1.3">${html(block.text)}</h2>`;
    case 'text':
      return `<p style="margin:0 0 14px">${html(block.text)}</p>`;
    case 'note':
      return `<p style="margin:0 0 10px;font-size:13px;color:${MUTED}">${html(block.text)}</p>`;
    case 'facts':
      return `<table ${TABLE} style="margin:0 0 14px">${block.rows.map((row) => rowHtml(row)).join('')}${block.total ? rowHtml(block.total, true) : ''}</table>`;
    case 'picture':
      return `<p style="margin:22px 0 12px"><img src="cid:${block.cid}" width="240" height="240" alt="QR"><br>${html(block.text)}</p>`;
    case 'button':
      return `<p style="margin:22px 0 12px"><a href="${escapeHtml(block.url)}" style="${buttonStyle(hotel)}">${html(block.text)}</a></p>`;
  }
}

function contactsOf({ name, address, phone, email }: Hotel, language: Language): string[] {
  return [
    [name[language], address[language]],
    [phone, email],
  ]
    .map((parts) => parts.filter(Boolean).join(' · '))
    .filter(Boolean);
}

/** Tables and inline styles, which is what mail programs understand. It loads nothing from the network. */
export function renderHtml(
  hotel: Hotel,
  { language, title, blocks, unsubscribeUrl, appUrl }: Printable,
  tailHtml = '',
): string {
  const footer = contactsOf(hotel, language).map(html);
  if (appUrl) footer.push(`<a href="${escapeHtml(appUrl)}" style="color:${MUTED}">${THE_APP[language]}</a>`);
  if (unsubscribeUrl)
    footer.push(`<a href="${escapeHtml(unsubscribeUrl)}" style="color:${MUTED}">${UNSUBSCRIBE[language]}</a>`);
  return `<!doctype html>
<html lang="${language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${escapeHtml(title)}</title></head>
<body style="margin:0;background:${PAPER}"><table ${TABLE} style="background:${PAPER}"><tr><td align="center" style="padding:24px 12px">
<table ${TABLE} style="max-width:600px;${FONT};font-size:16px;line-height:1.5;color:${INK};text-align:left">
<tr><td style="padding:26px 28px;border-radius:16px 16px 0 0;background:${hotel.brand.color};color:${inkOn(hotel.brand.color)};font-size:22px;font-weight:600;letter-spacing:.02em">${html(hotel.name[language])}</td></tr>
<tr><td style="padding:28px;border-radius:0 0 16px 16px;background:#ffffff">
<h1 style="margin:0 0 14px;font-size:26px;line-height:1.2">${html(title)}</h1>
${blocks.map((block) => blockHtml(hotel, block)).join('\n')}${tailHtml}
</td></tr>
<tr><td align="center" style="padding:18px 28px;font-size:13px;color:${MUTED}">${footer.join('<br>')}</td></tr>
</table></td></tr></table></body></html>`;
}

function blockText(block: PrintableBlock): string {
  switch (block.kind) {
    case 'heading':
      return block.text.toUpperCase();
    case 'facts':
      return [...block.rows, ...(block.total ? [block.total] : [])]
        .map(([label, value]) => `${label}: ${value}`)
        .join('\n');
    case 'button':
      return `${block.text}: ${block.url}`;
    default:
      return block.text;
  }
}

export function renderText(hotel: Hotel, { language, title, blocks, unsubscribeUrl, appUrl }: Printable): string {
  const footer = contactsOf(hotel, language);
  if (appUrl) footer.push(`${THE_APP[language]}: ${appUrl}`);
  if (unsubscribeUrl) footer.push(`${UNSUBSCRIBE[language]}: ${unsubscribeUrl}`);
  return `${[title, ...blocks.map(blockText), `-- \n${footer.join('\n')}`].join('\n\n')}\n`;
}
