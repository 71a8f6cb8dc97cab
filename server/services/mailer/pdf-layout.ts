import type { Content, CustomTableLayout, TableCell, TDocumentDefinitions } from 'pdfmake/interfaces';
import type { Paper } from '@contract/api/desk-documents';
import type { Signature } from '@contract/traveller-schema';
import { signaturePath } from '@contract/signature';
import { SIGNATURE_BOX } from '@contract/travellers';

// In points. Every column has a fixed width, since only then does pdfmake break a word that is too long for it.
const MARGIN = 42;
const WIDTH = 595.28 - 2 * MARGIN;
const PADDING = 4;
const [INK, MUTED, RULE, SHADE] = ['#1d2623', '#59635e', '#c9ccc8', '#f3f1ec'];

const widthsOf = (...percents: number[]): number[] => percents.map((percent) => (WIDTH * percent) / 100 - 2 * PADDING);

function ruled(lines: CustomTableLayout = {}, gap = 3): CustomTableLayout {
  return {
    hLineWidth: () => 0,
    vLineWidth: () => 0,
    hLineColor: RULE,
    paddingLeft: () => PADDING,
    paddingRight: () => PADDING,
    paddingTop: () => gap,
    paddingBottom: () => gap,
    ...lines,
  };
}

function letterhead({ letterhead: { name, lines } }: Paper): Content {
  const contacts = { text: lines.join('\n'), alignment: 'right', style: 'small' } as const;
  return {
    table: { widths: widthsOf(50, 50), body: [[{ text: name, fontSize: 14, bold: true }, contacts]] },
    layout: ruled(),
  };
}

function bankBox({ bank }: Paper): Content[] {
  if (bank.length === 0) return [];
  const body = bank.map(({ party, numbers }): TableCell[] => [
    { stack: [{ text: party.value }, { text: party.label, style: 'small' }] },
    { text: numbers.map(({ label }) => label).join('\n'), color: MUTED },
    { text: numbers.map(({ value }) => value).join('\n') },
  ]);
  const frame = { hLineWidth: () => 0.5, vLineWidth: () => 0.5, hLineColor: INK, vLineColor: INK };
  return [{ table: { widths: widthsOf(55, 16, 28.6), body }, layout: ruled(frame, 4), marginTop: 10 }];
}

function factList({ facts }: Paper): Content {
  const body = facts.map(({ label, value }) => [{ text: label, color: MUTED }, { text: value }]);
  return { table: { widths: widthsOf(17, 83), body }, layout: ruled({}, 1.5), marginBottom: 10 };
}

/**
 * Each block stays on one page. So a heading is kept with its first line, and `ending` with the last line, since
 * signatures on a page of their own would sign nothing.
 */
function lineTable({ columns, sections }: Paper, ending: Content[]): Content {
  const widths = widthsOf(...columns.map(({ percent }) => percent));
  const block = (body: TableCell[][], hLineColor = RULE): Content => ({
    table: { widths, body },
    layout: ruled({ hLineWidth: (at) => (at === 0 ? 0 : 0.5), hLineColor }),
  });
  const head = columns.map(({ title, align }): TableCell => ({ text: title, alignment: align, style: 'small' }));
  const band = (text: string): TableCell[] => [
    { text, bold: true, fillColor: SHADE, colSpan: columns.length },
    ...columns.slice(1).map(() => ({})),
  ];
  const blocks = sections.flatMap(({ heading, rows }) =>
    rows.map((row, index) => {
      const line = row.map((text, at): TableCell => ({ text, alignment: columns[at]?.align }));
      return block(heading !== null && index === 0 ? [band(heading), line] : [line]);
    }),
  );
  const last = { stack: [...blocks.slice(-1), ...ending] };
  return {
    table: {
      widths: [WIDTH],
      headerRows: 1,
      dontBreakRows: true,
      body: [block([head], INK), ...blocks.slice(0, -1), last].map((cell) => [cell]),
    },
    layout: ruled({ paddingLeft: () => 0, paddingRight: () => 0 }, 0),
  };
}

function totalList({ totals }: Paper): Content {
  if (totals.length === 0) return { text: '', marginTop: 10 };
  const body = totals.map(({ label, value, is_main }): TableCell[] => {
    if (value === null) return [{ text: label, color: MUTED, colSpan: 2 }, {}];
    return [label, value].map((text) => ({ text, bold: is_main, fontSize: is_main ? 11 : undefined }));
  });
  return {
    table: { widths: widthsOf(79, 21), body },
    layout: ruled({}, 1.5),
    alignment: 'right',
    margin: [0, 6, 0, 8],
  };
}

const DRAWN_HEIGHT = 54;

function drawing(drawn: Signature): Content {
  const { width, height } = SIGNATURE_BOX;
  const path = `<path d="${signaturePath(drawn)}" fill="none" stroke="${INK}" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"/>`;
  return {
    svg: `<svg width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${path}</svg>`,
    width: (DRAWN_HEIGHT * width) / height,
  };
}

function signatureLines({ signatures }: Paper): Content {
  const width = (WIDTH - 2 * PADDING - 40) / 2;
  const line: Content = { canvas: [{ type: 'line', x1: 0, y1: 0, x2: width, y2: 0, lineWidth: 0.5 }] };
  const row = (cell: (signature: Paper['signatures'][number]) => Content[], marginTop: number): Content => ({
    columns: signatures.map((signature) => ({ width, stack: cell(signature) })),
    columnGap: 40,
    margin: [PADDING, marginTop, 0, 0],
  });
  const isDrawn = signatures.some(({ drawn }) => drawn);
  // Separate rows, so that the lines stay level under names of different lengths.
  return [
    row(({ role, party }) => [{ text: role, bold: true }, { text: party }], 18),
    ...(isDrawn ? [row(({ drawn }) => (drawn ? [drawing(drawn)] : []), 2)] : []),
    row(({ caption }) => [line, { text: caption, style: 'small', marginTop: 2 }], isDrawn ? 0 : 22),
  ];
}

export function layOut(paper: Paper): TDocumentDefinitions {
  const { title, language } = paper;
  const notes = paper.notes.map(({ text, is_main }): Content => ({ text, bold: is_main, margin: [PADDING, 1.5] }));
  return {
    info: { title, author: paper.letterhead.name, creator: 'Foyer' },
    language,
    pageSize: 'A4',
    pageMargins: [MARGIN, MARGIN, MARGIN, MARGIN + 10],
    defaultStyle: { font: 'Onest', fontSize: 9, lineHeight: 1.1, color: INK },
    styles: { small: { fontSize: 8, color: MUTED } },
    footer: (page, pages) => ({
      text: pages > 1 ? `${title} · ${page} / ${pages}` : '',
      style: 'small',
      alignment: 'right',
      margin: [MARGIN, 14, MARGIN + PADDING, 0],
    }),
    content: [
      letterhead(paper),
      ...bankBox(paper),
      { text: title, fontSize: 16, bold: true, margin: [PADDING, 18, PADDING, 8] },
      factList(paper),
      lineTable(paper, [totalList(paper), ...notes, signatureLines(paper)]),
    ],
  };
}
