import type { ReactNode } from 'react';
import styles from './article.module.css';
import { Picture } from './picture';
import { Prose } from './prose';

interface ArticleProps {
  title: string;
  /** Markdown. */
  text: string;
  picture: string | null;
}

export function Article({ title, text, picture }: ArticleProps): ReactNode {
  return (
    <article className={styles.article}>
      {picture && <Picture src={picture} ratio="2 / 1" />}
      <div className={styles.words}>
        <h2>{title}</h2>
        <Prose markdown={text} />
      </div>
    </article>
  );
}
