import { makeAutoObservable } from 'mobx';

/** Whether the last call went unanswered. While it did, `useHotel` asks again every few seconds. */
class Connection {
  isAway = false;

  constructor() {
    makeAutoObservable(this);
  }

  setAway(isAway: boolean): void {
    this.isAway = isAway;
  }
}

export const connection = new Connection();
