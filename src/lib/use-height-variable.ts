import { useCallback, type RefCallback } from 'react';

/** While an element is shown, publishes its height as a CSS variable of the page and of its own parent. */
export function useHeightVariable(name: `--${string}`): RefCallback<HTMLElement> {
  return useCallback(
    (element) => {
      if (!element) return undefined;
      const holders = [document.documentElement, element.parentElement!];
      const publish = (): void => {
        const height = `${element.offsetHeight}px`;
        for (const { style } of holders) style.setProperty(name, height);
      };
      const observer = new ResizeObserver(publish);
      publish();
      observer.observe(element);
      return () => {
        observer.disconnect();
        for (const { style } of holders) style.removeProperty(name);
      };
    },
    [name],
  );
}
