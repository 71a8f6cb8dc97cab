import { Button } from '@mantine/core';
import { Search, SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { asList, type Path, stepsOf, valueAt } from '@contract/setting-paths';
import { TextBox } from '@/components/form/text-box';
import { Page, Panel } from '@/components/page';
import { Empty } from '@/components/states';
import { type Block, fieldsOf } from '@/entities/settings/form';
import { addressOf, placeOf } from '@/entities/settings/places';
import { titleOf } from '@/entities/settings/words';
import { type Texts, useT } from '@/i18n/translate';
import { CHECKLIST, DIRECTORY, type Entry } from './directory';
import { type Editor, useEditor } from './editor';
import { Mark } from './mark';
import { ProblemList } from './save-bar';
import styles from './settings.module.css';

const TEXTS = {
  title: { ru: 'Настройки', en: 'Settings' },
  lead: {
    ru: 'Сохранённое действует сразу и не меняет того, что уже продано.',
    en: 'Saved changes apply at once, and never affect existing bookings or orders.',
  },
  find: { ru: 'Найти настройку, номер или блюдо', en: 'Find a setting, a room or a dish' },
  nothing: { ru: 'Ничего не нашлось', en: 'No results' },
  tryAgain: { ru: 'Попробуйте другое слово или его начало', en: 'Try another word, or the start of one' },
} satisfies Texts;

const MAX_FOUND = 24;

interface Finding {
  entry: Entry;
  path: string;
  title: string;
  about: string;
}

/** Every page, field and item. An item's fields are found through their list. */
function findable(editor: Editor): Finding[] {
  const { hotel, language } = editor;
  return DIRECTORY.flatMap(({ entries }) => entries).flatMap((entry) => {
    const { section } = entry;
    const own = { entry, path: entry.path, title: entry.title[language], about: entry.about[language] };
    if (!section) return own;
    const itemsIn = (blocks: readonly Block[], at: Path, about: string): Finding[] =>
      fieldsOf(blocks).flatMap((list) => {
        if (list.kind !== 'list' || list.inline) return [];
        const path = [...at, ...stepsOf(list.key)];
        return asList(valueAt(hotel, path)).flatMap((item, index) => {
          const title = titleOf(list, item, editor);
          return [
            { entry, path: addressOf(hotel, section, [...path, index]), title, about },
            ...itemsIn(list.blocks, [...path, index], `${about} › ${title}`),
          ];
        });
      });
    const fieldsIn = (blocks: readonly Block[], about: string, list?: Path): Finding[] =>
      blocks.flatMap(({ title, fields }) =>
        fields.flatMap((field) => {
          const focus = list ?? stepsOf(field.key);
          const found = {
            entry,
            path: addressOf(hotel, section, [], focus),
            title: field.label[language],
            about: title ? `${about} › ${title[language]}` : about,
          };
          return [found, ...(field.kind === 'list' ? fieldsIn(field.blocks, about, focus) : [])];
        }),
      );
    return [
      own,
      ...itemsIn(section.blocks, [], own.title),
      ...fieldsIn(section.blocks, own.title).filter(({ title }) => title !== own.title),
    ];
  });
}

const folded = (text: string): string => text.toLowerCase().replaceAll('ё', 'е');

function find(typed: string, editor: Editor): Finding[] {
  const words = folded(typed).split(/\s+/).filter(Boolean);
  const has = (text: string): boolean => words.every((word) => folded(text).includes(word));
  const found = findable(editor).filter(({ title, about }) => has(`${title} ${about}`));
  const ranked = [...found.filter(({ title }) => has(title)), ...found];
  return ranked
    .filter((one, at) => ranked.findIndex(({ path, title }) => path === one.path && title === one.title) === at)
    .slice(0, MAX_FOUND);
}

function Tile({ entry: { icon: Icon }, path, title, about, children }: Finding & { children?: ReactNode }): ReactNode {
  return (
    <Link to={path} className={styles.tile}>
      <span className={styles.icon}>
        <Icon />
      </span>
      <span className={styles.words}>
        <strong>{title}</strong> <small>{about}</small>
        {children}
      </span>
    </Link>
  );
}

export function SettingsHome({ bar }: { bar: ReactNode }): ReactNode {
  const [t, editor] = [useT(), useEditor()];
  const [typed, setTyped] = useState('');
  const found = typed.trim() === '' ? null : find(typed, editor);
  return (
    <Page
      title={t(TEXTS.title)}
      lead={t(TEXTS.lead)}
      actions={
        <Button component={Link} to={CHECKLIST.path} variant="light" leftSection={<CHECKLIST.icon />}>
          {t(CHECKLIST.title)}
        </Button>
      }
    >
      <ProblemList />
      <TextBox
        className={styles.find}
        aria-label={t(TEXTS.find)}
        placeholder={t(TEXTS.find)}
        leftSection={<Search />}
        value={typed}
        onChange={setTyped}
      />
      {found?.length === 0 && <Empty icon={SearchX} title={t(TEXTS.nothing)} hint={t(TEXTS.tryAgain)} />}
      {found && found.length > 0 && (
        <Panel>
          <div className={styles.found}>
            {found.map((one) => (
              <Tile key={one.path + one.title} {...one} />
            ))}
          </div>
        </Panel>
      )}
      {!found && (
        <div className={styles.directory}>
          {DIRECTORY.map(({ title, entries }) => (
            <Panel key={title.en} title={t(title)}>
              <div className={styles.tiles}>
                {entries.map((entry) => (
                  <Tile key={entry.path} entry={entry} path={entry.path} title={t(entry.title)} about={t(entry.about)}>
                    {entry.section && <Mark covers={(path) => placeOf(path)?.section === entry.section} />}
                  </Tile>
                ))}
              </div>
            </Panel>
          ))}
        </div>
      )}
      {bar}
    </Page>
  );
}
