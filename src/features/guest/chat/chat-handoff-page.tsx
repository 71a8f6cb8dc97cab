import { Button, VisuallyHidden } from '@mantine/core';
import { QrCode } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { ChatInfo } from '@contract/api/chat';
import { Empty, Loaded, Loading } from '@/components/states';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import type { ApiError } from '@/lib/api-error';
import { ui } from '@/lib/ui';
import { ChatPanel } from './panel';
import { ChatService } from './service';
import { chatStore } from './store';
import { useChatInfo } from './use-chat-info';
import { useConversation } from './use-conversation';
import styles from './widget.module.css';

const TEXTS = {
  title: { ru: 'Чат с отелем', en: 'Chat with the hotel' },
  plain: { ru: 'Открыть чат без кода', en: 'Open the chat without it' },
} satisfies Texts;

function Takeover({ url, token }: { url: string | null; token: string }): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const [failure, setFailure] = useState<ApiError>();
  const dropToken = (): unknown => navigate('/chat', { replace: true });
  const take = (): Promise<void> =>
    new ChatService(url, null).call('takeover', { token }).then(({ webchat_id, lang }) => {
      chatStore.adopt(webchat_id);
      chatStore.rememberLanguage(lang);
      ui.setLanguage(lang);
      dropToken();
    }, setFailure);
  const takeAtOnce = useEffectEvent(take);
  useEffect(() => void takeAtOnce(), []);

  if (!failure) return <Loading />;
  return (
    <Empty icon={QrCode} title={failure.message}>
      <Button variant="default" onClick={failure.isOutcomeUnknown ? take : dropToken}>
        {t(failure.isOutcomeUnknown ? COMMON.retry : TEXTS.plain)}
      </Button>
    </Empty>
  );
}

const WholePageChat = observer(function WholePageChat({ info }: { info: ChatInfo }): ReactNode {
  const conversation = useConversation(info.url);
  const navigate = useNavigate();
  return (
    <div className={styles.page}>
      <ChatPanel manager={info.manager} conversation={conversation} onClose={() => navigate('/booking/index')} />
    </div>
  );
});

/** The chat as a whole page. A kiosk's QR code opens it with a token in the fragment. */
export function ChatHandoffPage(): ReactNode {
  const t = useT();
  const token = useLocation().hash.slice(1);
  return (
    <>
      <VisuallyHidden component="h1">{t(TEXTS.title)}</VisuallyHidden>
      <Loaded reply={useChatInfo()}>
        {(info) => (token ? <Takeover key={token} url={info.url} token={token} /> : <WholePageChat info={info} />)}
      </Loaded>
    </>
  );
}
