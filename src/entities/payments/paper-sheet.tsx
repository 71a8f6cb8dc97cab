import type { ReactNode } from 'react';
import type { Paper } from '@contract/api/desk-documents';
import { Facts } from './facts';
import styles from './paper-sheet.module.css';

function Lines({ columns, sections }: Paper): ReactNode {
  return (
    <table className={styles.lines}>
      <thead>
        <tr>
          {columns.map(({ title, percent, align }) => (
            <th key={title} scope="col" data-align={align} style={{ width: `${percent}%` }}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      {sections.map(({ heading, rows }, section) => (
        <tbody key={section}>
          {heading !== null && (
            <tr>
              <th scope="rowgroup" colSpan={columns.length}>
                {heading}
              </th>
            </tr>
          )}
          {rows.map((row, line) => (
            <tr key={line}>
              {columns.map(({ title, align }, at) => (
                <td key={title} data-align={align}>
                  {row[at]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}

function Ending({ totals, notes, signatures }: Paper): ReactNode {
  return (
    <div className={styles.ending}>
      <div className={styles.totals}>
        {totals.map(({ label, value, is_main }) => (
          <p key={label} data-main={is_main || undefined}>
            {value === null ? <small>{label}</small> : label}
            {value !== null && <span>{value}</span>}
          </p>
        ))}
      </div>
      <div>
        {notes.map(({ text, is_main }) => (
          <p key={text} data-main={is_main || undefined}>
            {text}
          </p>
        ))}
      </div>
      <div className={styles.signatures}>
        {signatures.map(({ role, party, caption }) => (
          <p key={role}>
            <b>{role}</b> <span>{party}</span> <small>{caption}</small>
          </p>
        ))}
      </div>
    </div>
  );
}

/** A bill, an invoice or an act, on screen and at the printer, laid out as its PDF is. */
export function PaperSheet({ paper }: { paper: Paper }): ReactNode {
  const { language, letterhead, bank, title, facts } = paper;
  return (
    <div className={styles.frame}>
      <article className={styles.sheet} lang={language}>
        <header>
          <b>{letterhead.name}</b> <small>{letterhead.lines.join('\n')}</small>
        </header>
        {bank.length > 0 && (
          <div className={styles.bank}>
            {bank.map(({ party, numbers }) => (
              <div key={party.label}>
                <p>
                  {party.value} <small>{party.label}</small>
                </p>
                <Facts className={styles.facts} facts={numbers} />
              </div>
            ))}
          </div>
        )}
        <h2>{title}</h2>
        <Facts className={styles.facts} facts={facts} />
        <Lines {...paper} />
        <Ending {...paper} />
      </article>
    </div>
  );
}
