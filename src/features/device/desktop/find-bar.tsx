import { ActionIcon, TextInput } from '@mantine/core';
import { ChevronDown, ChevronUp, Search, X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Bridge } from '@contract/bridge';
import { COMMON } from '@/i18n/common';
import { useT, type Texts } from '@/i18n/translate';
import { LAYERS } from '@/lib/layers';
import styles from './desktop.module.css';
import { highlight, searchPage, UNSEARCHED } from './page-search';

const TEXTS = {
  find: { ru: 'Найти на странице', en: 'Find on this page' },
  count: { ru: '{at} из {total}', en: '{at} of {total}' },
  none: { ru: 'Не найдено', en: 'No matches' },
  previous: { ru: 'Предыдущее', en: 'Previous' },
  next: { ru: 'Следующее', en: 'Next' },
} satisfies Texts;

/** Keeps Escape from closing a dialog under the bar as well. */
const OWN_ESCAPE = { 'data-mantine-stop-propagation': true };

interface Search {
  query: string;
  ranges: Range[];
  /** Counts on past either end. */
  steps: number;
}

const indexOf = ({ ranges: { length }, steps }: Search): number => ((steps % length) + length) % length;

function isInBar(node: Node): boolean {
  return Boolean((node instanceof Element ? node : node.parentElement)?.closest(UNSEARCHED));
}

interface FindBarProps {
  bridge: Bridge;
  firstQuery: string;
  onClose: (query: string) => void;
}

export function FindBar({ bridge, firstQuery, onClose }: FindBarProps): ReactNode {
  const t = useT();
  const input = useRef<HTMLInputElement>(null);
  const [search, setSearch] = useState<Search>(() => ({ query: firstQuery, ranges: searchPage(firstQuery), steps: 0 }));
  const { query, ranges } = search;
  const current = ranges[indexOf(search)];

  function show(next: Search): void {
    setSearch(next);
    next.ranges[indexOf(next)]?.startContainer.parentElement?.scrollIntoView({ block: 'center', inline: 'nearest' });
  }
  const step = (by: number): void => show({ query, ranges: searchPage(query), steps: search.steps + by });

  useEffect(() => {
    const before = document.activeElement;
    input.current?.select();
    // The page goes on changing: a list loads, or the guest follows a link.
    const watcher = new MutationObserver((changes) => {
      if (changes.every(({ target }) => isInBar(target))) return;
      setSearch((last) => ({ ...last, ranges: searchPage(last.query) }));
    });
    watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
    return () => {
      watcher.disconnect();
      if (before instanceof HTMLElement && document.activeElement === document.body)
        before.focus({ preventScroll: true });
    };
  }, []);
  useEffect(() => highlight(ranges, current), [ranges, current]);
  useEffect(() =>
    bridge.listen('find:command', (command) =>
      command === 'find' ? input.current?.select() : step(command === 'findNext' ? 1 : -1),
    ),
  );

  function closeAtEscape({ key }: KeyboardEvent): void {
    if (key === 'Escape') onClose(query);
  }
  const button = (label: string, icon: ReactNode, onClick: () => void, disabled = false): ReactNode => (
    <ActionIcon
      variant="subtle"
      aria-label={label}
      {...{ onClick, disabled }}
      onKeyDown={closeAtEscape}
      {...OWN_ESCAPE}
    >
      {icon}
    </ActionIcon>
  );
  return (
    <search className={styles.find} style={{ zIndex: LAYERS.staff }} data-unsearched data-repeatable>
      <TextInput
        ref={input}
        aria-label={t(TEXTS.find)}
        placeholder={t(TEXTS.find)}
        leftSection={<Search />}
        value={query}
        onChange={({ target: { value } }) => show({ query: value, ranges: searchPage(value), steps: 0 })}
        onKeyDown={(event) => (event.key === 'Enter' ? step(event.shiftKey ? -1 : 1) : closeAtEscape(event))}
        {...OWN_ESCAPE}
      />
      <output>
        {current ? t(TEXTS.count, { at: indexOf(search) + 1, total: ranges.length }) : query.trim() && t(TEXTS.none)}
      </output>
      {button(t(TEXTS.previous), <ChevronUp />, () => step(-1), !current)}
      {button(t(TEXTS.next), <ChevronDown />, () => step(1), !current)}
      {button(t(COMMON.close), <X />, () => onClose(query))}
    </search>
  );
}
