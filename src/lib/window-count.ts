import { observable, runInAction } from 'mobx';
import { platform } from './platform/index';

const count = observable.box(0);

/** How many guests are waiting for staff. It is shown at the start of the window's title and on the app's icon. */
export const windowCount = {
  get: (): number => count.get(),
  set(value: number): void {
    runInAction(() => count.set(value));
    platform.window?.setCount?.(value);
  },
};
