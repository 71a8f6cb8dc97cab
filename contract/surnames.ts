import { foldText } from './names';

/** Whether two spellings are one surname. */
export const sameSurname = (a: string, b: string): boolean => foldText(a) === foldText(b);
