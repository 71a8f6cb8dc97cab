import { type ComponentType, createElement, type ReactNode, Suspense, use } from 'react';
import { NavigationType, UNSAFE_LocationContext as LocationContext } from 'react-router-dom';
import { Ahead } from '@/components/ahead';
import { type LazyPage, useOffered } from './shells/page-info';

function Opened({ page: { path, load } }: { page: LazyPage }): ReactNode {
  const location = { pathname: path, search: '', hash: '', state: null, key: path };
  return (
    <LocationContext value={{ location, navigationType: NavigationType.Push }}>
      {createElement(use<ComponentType>(load()))}
    </LocationContext>
  );
}

/** Draws ahead those of `pages` that this guest can open, each as a link to it would find it. */
export function PagesAhead({ pages }: { pages: readonly LazyPage[] }): ReactNode {
  return (
    <Ahead>
      {useOffered(pages).map((page) => (
        <Suspense key={page.path}>
          <Opened page={page} />
        </Suspense>
      ))}
    </Ahead>
  );
}
