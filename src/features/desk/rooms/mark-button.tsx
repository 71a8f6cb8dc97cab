import { Button, type ButtonProps } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CaredRoom } from '@contract/api/housekeeping';
import { api } from '@/lib/api';
import { useAction } from '@/lib/use-action';
import { refresh } from '@/lib/use-api';

interface MarkButtonProps extends ButtonProps {
  room: CaredRoom;
  as: 'clean' | 'dirty';
  onMarked?: () => void;
}

export function MarkButton({ room: { category, door }, as, onMarked, ...button }: MarkButtonProps): ReactNode {
  const mark = useAction(async () => {
    await api('POST /desk/rooms/state', { category, door, dirty: as === 'dirty' });
    onMarked?.();
    await refresh('GET /desk/housekeeping');
  });
  return <Button {...button} loading={mark.isBusy} onClick={() => mark.run()} />;
}
