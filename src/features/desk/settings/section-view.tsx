import { NavigationType } from 'react-router-dom';
import { Button } from '@mantine/core';
import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Link, NavLink, useLocation, useNavigationType, useSearchParams } from 'react-router-dom';
import { asGroup, type Path, valueAt } from '@contract/setting-paths';
import { Page, WithAside } from '@/components/page';
import type { Section } from '@/entities/settings/form';
import { addressOf, itemsAt } from '@/entities/settings/places';
import { Sheet } from '@/entities/settings/sheet';
import { titleOf } from '@/entities/settings/words';
import { type Texts, useT } from '@/i18n/translate';
import { scrollToTop } from '@/lib/scroll';
import { DIRECTORY } from './directory';
import { useEditor } from './editor';
import { Blocks } from './blocks';
import { Preview } from './previews';
import { ProblemList } from './save-bar';
import styles from './settings.module.css';

const TEXTS = {
  toList: { ru: 'К списку', en: 'Back to the list' },
  nearby: { ru: 'Соседние разделы', en: 'Sections nearby' },
} satisfies Texts;

/** Opens at the field that the address names, and otherwise at the top. Back leaves the scrolling to the browser. */
function useOpeningPlace(): void {
  const [{ key }, [query], way] = [useLocation(), useSearchParams(), useNavigationType()];
  const name = query.get('field');
  const isReturn = way === NavigationType.Pop && key !== 'default';
  useEffect(() => {
    if (isReturn) return;
    // The root scrolls a new page to its top first.
    const frame = requestAnimationFrame(() => {
      const field = name === null ? null : document.querySelector(`[data-field="${CSS.escape(name)}"]`);
      if (!field) return scrollToTop();
      field.scrollIntoView({ block: field.clientHeight < innerHeight / 2 ? 'center' : 'start' });
      const controls = ['[aria-invalid=true]', 'input, textarea, select, a, button'];
      controls
        .map((control) => field.querySelector<HTMLElement>(control))
        .find(Boolean)
        ?.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  }, [key, name, isReturn]);
}

function Nearby({ section }: { section: Section }): ReactNode {
  const t = useT();
  const group = DIRECTORY.find(({ entries }) => entries.some((entry) => entry.section === section));
  return (
    <nav className={styles.nearby} aria-label={t(TEXTS.nearby)}>
      {group?.entries.map(({ path, title, icon: Icon }) => (
        <NavLink key={path} to={path}>
          <Icon />
          {t(title)}
        </NavLink>
      ))}
    </nav>
  );
}

/** A section's form, or that of the item which the address names in it. */
export function SectionView({ section, bar }: { section: Section; bar: ReactNode }): ReactNode {
  const [t, editor, [query]] = [useT(), useEditor(), useSearchParams()];
  const { hotel } = editor;
  useOpeningPlace();
  const items = itemsAt(hotel, section, query.get('item') ?? '');
  const pages = [
    { path: [] as Path, title: t(section.title), blocks: section.blocks, preview: section.preview },
    ...items.map(({ list, path }) => ({
      path,
      title: titleOf(list, valueAt(hotel, path), editor),
      blocks: list.blocks,
      preview: list.preview,
    })),
  ] as const;
  const { path, title, blocks, preview } = pages.at(-1) ?? pages[0];
  const crumbs = pages
    .slice(0, -1)
    .map((page, depth) => ({ title: page.title, to: addressOf(hotel, section, page.path, items[depth]?.path) }));
  const parent = crumbs.at(-1);
  const aside = preview ? (
    <Preview key={addressOf(hotel, section, path)} kind={preview} group={asGroup(valueAt(hotel, path))} />
  ) : (
    <Nearby section={section} />
  );
  return (
    <Sheet crumbs={crumbs}>
      <Page title={title} lead={!parent && t(section.about)}>
        <ProblemList />
        <WithAside aside={aside}>
          <Blocks key={addressOf(hotel, section, path)} blocks={blocks} at={path} />
        </WithAside>
        {parent && (
          <Button
            component={Link}
            to={parent.to}
            variant="default"
            className={styles.toList}
            leftSection={<ArrowLeft />}
          >
            {t(TEXTS.toList)}
          </Button>
        )}
        {bar}
      </Page>
    </Sheet>
  );
}
