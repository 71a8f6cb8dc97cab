import { Button } from '@mantine/core';
import { Keyboard } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactNode, useEffect } from 'react';
import { useT } from '@/i18n/translate';
import { keyboardWish } from './keyboard-wish';

const SHOW = { ru: 'Экранная клавиатура', en: 'On-screen keyboard' };

function noticeTouch(event: MouseEvent): void {
  if (event instanceof PointerEvent && event.pointerType === 'touch') keyboardWish.set(true);
}

/** A button that shows the on-screen keyboard, for touchscreens that are detected late or that act as a mouse. */
export const SetupKeyboard = observer(function SetupKeyboard(): ReactNode {
  const t = useT();
  useEffect(() => {
    keyboardWish.set(navigator.maxTouchPoints > 0);
    // Any event before the click would move the page from under the finger.
    addEventListener('click', noticeTouch);
    return () => {
      removeEventListener('click', noticeTouch);
      keyboardWish.set(false);
    };
  }, []);
  if (keyboardWish.isWanted) return null;
  return (
    <Button
      variant="subtle"
      leftSection={<Keyboard />}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => keyboardWish.set(true)}
    >
      {t(SHOW)}
    </Button>
  );
});
