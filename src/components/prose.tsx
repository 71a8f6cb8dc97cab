import Markdown, { type MarkdownToJSX } from 'markdown-to-jsx/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { isExternal, ownPath } from '@/lib/paths';
import { OutsideLink } from './outside-link';
import { pictureAddress } from './picture';
import styles from './prose.module.css';

function ProseLink({ href = '', children }: { href?: string; children: ReactNode }): ReactNode {
  if (isExternal(href)) {
    return (
      <OutsideLink href={href} variant="transparent" className={styles.link}>
        {children}
      </OutsideLink>
    );
  }
  if (ownPath(href) !== href) return children;
  return (
    <Link to={href} className={styles.link}>
      {children}
    </Link>
  );
}

/** Only pictures from the hotel's folder are shown: a kiosk may have no internet, and a page calls nobody else. */
function ProsePicture({ src = '', alt = '' }: { src?: string; alt?: string }): ReactNode {
  return /^[^/:.][^:]*$/.test(src) ? <img src={pictureAddress(`/media/${src}`, 1280)} alt={alt} /> : alt;
}

const OPTIONS: MarkdownToJSX.Options = {
  disableParsingRawHTML: true,
  forceBlock: true,
  wrapper: null,
  // The page has its own first-level heading.
  overrides: { a: ProseLink, img: ProsePicture, h1: { component: 'h2' } },
};

/** The hotel's Markdown. Any HTML in it is shown as text. */
export function Prose({ markdown }: { markdown: string }): ReactNode {
  return (
    <div className={styles.prose}>
      <Markdown options={OPTIONS}>{markdown}</Markdown>
    </div>
  );
}
