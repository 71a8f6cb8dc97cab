import { makeAutoObservable } from 'mobx';

/** Whether to show the on-screen keyboard during set-up, before the device has become a kiosk. */
export const keyboardWish = makeAutoObservable({
  isWanted: false,
  set(isWanted: boolean): void {
    this.isWanted = isWanted;
  },
});
