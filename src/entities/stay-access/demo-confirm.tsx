import { Button } from '@mantine/core';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ArrivalRoom } from '@contract/api/arrival';
import type { Text } from '@contract/language';
import { useT } from '@/i18n/translate';
import { useAction } from '@/lib/use-action';
import { takeStep } from './use-arrival';

const LABEL: Text = { ru: 'Демо: подтвердить за администратора', en: 'Demo: confirm as reception would' };

/** Lets one person try the demo's own arrival without a second screen for the desk. */
export function DemoConfirm({ room: { request, is_demo } }: { room: ArrivalRoom }): ReactNode {
  const t = useT();
  const confirm = useAction((id: number) => takeStep('POST /sandbox/arrival/confirm', { request: id }));
  if (!is_demo || request?.reason !== 'document' || request.is_declined) return null;
  return (
    <Button variant="light" leftSection={<Sparkles />} loading={confirm.isBusy} onClick={() => confirm.run(request.id)}>
      {t(LABEL)}
    </Button>
  );
}
