import loadable from '@loadable/component';
import { Badge, Button } from '@mantine/core';
import { LogOut } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { DisplayMenu } from '@/components/display-menu';
import { ErrorLogButton } from '@/components/error-log-button';
import { LanguageSwitch } from '@/components/language-switch';
import { COMMON } from '@/i18n/common';
import { useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { isKiosk, platform } from '@/lib/platform/index';
import styles from './shells.module.css';

const CallReceptionButton = loadable(
  async () => (await import('@/features/device/call-reception/call-reception-button')).CallReceptionButton,
);

if (isKiosk) CallReceptionButton.preload();

/** A shell is redrawn at every step, and these need not be. */
const CommonTools = memo(function CommonTools(): ReactNode {
  const t = useT();
  return (
    <>
      {useHotel().sandbox && (
        <Badge color="yellow" className={styles.demo}>
          {t(COMMON.demo)}
        </Badge>
      )}
      <ErrorLogButton />
      <DisplayMenu />
      <LanguageSwitch />
      {isKiosk && <CallReceptionButton className={styles.tool} />}
    </>
  );
});

/** The right end of a top bar. `children` are the shell's own buttons. */
export function Tools({ children }: { children: ReactNode }): ReactNode {
  const t = useT();
  return (
    <div className={styles.tools}>
      <CommonTools />
      {children}
      {isKiosk && (
        <Button variant="default" className={styles.tool} leftSection={<LogOut />} onClick={() => platform.endVisit()}>
          {t(COMMON.finish)}
        </Button>
      )}
    </div>
  );
}
