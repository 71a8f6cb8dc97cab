import { makeAutoObservable } from 'mobx';

/** Whether the last call got no reply. While that is so, the app asks for the hotel again every few seconds. */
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
