import { Button } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import { Component, createElement, type ErrorInfo, type ReactNode } from 'react';
import { useRoutes, type Location } from 'react-router-dom';
import { Empty } from '@/components/states';
import { COMMON } from '@/i18n/common';
import { useT, type Texts } from '@/i18n/translate';
import { errorLog } from '@/lib/error-log';
import type { PageRoute } from '@/lib/routes';
import { componentOf } from './page-components';

const TEXTS = {
  broken: { ru: 'Не получилось показать страницу', en: 'This page could not be shown' },
  hint: { ru: 'Попробуйте ещё раз или обратитесь на стойку регистрации.', en: 'Try again, or ask at reception.' },
} satisfies Texts;

/** A page at an address. */
export interface View {
  route: PageRoute;
  location: Location;
}

function Broken(): ReactNode {
  const t = useT();
  return (
    <Empty icon={TriangleAlert} title={t(TEXTS.broken)} hint={t(TEXTS.hint)}>
      <Button onClick={() => location.reload()}>{t(COMMON.retry)}</Button>
    </Empty>
  );
}

/** One page's fault leaves the shell, and with it the way out, in place. */
class Boundary extends Component<{ path: string; children: ReactNode }, { path: string; isBroken: boolean }> {
  override state = { path: this.props.path, isBroken: false };

  static getDerivedStateFromError(): object {
    return { isBroken: true };
  }

  static getDerivedStateFromProps({ path }: { path: string }, state: { path: string }): object | null {
    return path === state.path ? null : { path, isBroken: false };
  }

  override componentDidCatch(error: Error, { componentStack }: ErrorInfo): void {
    errorLog.add(error, `render ${componentStack?.trim().split('\n')[0] ?? ''}`);
  }

  override render(): ReactNode {
    return this.state.isBroken ? <Broken /> : this.props.children;
  }
}

/** The page sees the view's own location, even while its tab is in the background. */
export function ViewContent({ route, location }: View): ReactNode {
  const page = useRoutes([{ path: route.path, element: createElement(componentOf(route)) }], location);
  return <Boundary path={location.pathname}>{page}</Boundary>;
}
