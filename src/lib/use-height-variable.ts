import { useCallback, type RefCallback } from 'react';

/** Publishes an element's height as a CSS variable of the page for as long as the element is shown. */
export function useHeightVariable(name: `--${string}`): RefCallback<HTMLElement> {
  return useCallback(
    (element) => {
      if (!element) return undefined;
      const { style } = document.documentElement;
      const publish = (): void => style.setProperty(name, `${element.offsetHeight}px`);
      const observer = new ResizeObserver(publish);
      publish();
      observer.observe(element);
      return () => {
        observer.disconnect();
        style.removeProperty(name);
      };
    },
    [name],
  );
}
