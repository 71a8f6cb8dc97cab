import { type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Page, Panel } from '@/components/page';
import { Prose } from '@/components/prose';
import { type Texts, useT } from '@/i18n/translate';
import markdown from '../../../../docs/ru/guide.md?raw';
import styles from './manual.module.css';

const TEXTS = {
  title: { ru: 'Руководство', en: 'Manual' },
  lead: {
    ru: 'Коротко о каждой задаче: для стойки и для управляющего.',
    en: 'Each task in brief, for reception and for the manager. It is written in Russian.',
  },
} satisfies Texts;

/** The texts under each heading of one level. What stands before the first is left out. */
function sectionsOf(text: string, heading: RegExp): { id: string; title: string; body: string }[] {
  return text
    .split(heading)
    .slice(1)
    .map((section) => {
      const [title = '', ...lines] = section.split(/\r?\n/);
      const id = title.toLowerCase().replace(/[^\p{L}\d]+/gu, '-');
      return { id, title, body: lines.join('\n') };
    });
}

const PARTS = sectionsOf(markdown, /^## /m).map(({ title, body }) => ({ title, chapters: sectionsOf(body, /^### /m) }));

const anchorOf = (id: string): string => encodeURIComponent(id);

export function ManualPage(): ReactNode {
  const t = useT();
  return (
    <Page title={t(TEXTS.title)} lead={t(TEXTS.lead)}>
      <div className={styles.manual} lang="ru">
        <nav className={styles.contents} aria-label="Содержание" data-no-print>
          {PARTS.map(({ title, chapters }) => (
            <div key={title}>
              <p>{title}</p>
              {chapters.map((chapter) => (
                <Link key={chapter.id} to={`#${anchorOf(chapter.id)}`}>
                  {chapter.title}
                </Link>
              ))}
            </div>
          ))}
        </nav>
        <div className={styles.text}>
          {PARTS.map(({ title, chapters }) => (
            <Panel key={title} title={title}>
              {chapters.map((chapter) => (
                <section key={chapter.id} id={anchorOf(chapter.id)} className={styles.chapter}>
                  <h3>{chapter.title}</h3>
                  <Prose markdown={chapter.body} />
                </section>
              ))}
            </Panel>
          ))}
        </div>
      </div>
    </Page>
  );
}
