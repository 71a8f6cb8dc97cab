import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ChatMessage } from '@contract/api/chat';
import { zoneName } from '@contract/chat';
import { SECOND_MS } from '@contract/dates';
import type { SettingGroup } from '@contract/hotel-document';
import { fillIn } from '@contract/placeholders';
import { asGroup, asString, groupsAt, textIn } from '@contract/setting-paths';
import { ChatHeader } from '@/entities/chat-thread/header';
import { MessageLog } from '@/entities/chat-thread/message-log';
import { useNow } from '@/entities/chat-thread/relative-time';
import { type Texts, useLanguage, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useEditor } from './editor';
import { pictureOf, type Shown, useTexts } from './preview-values';
import styles from './previews.module.css';

const TEXTS = {
  off: { ru: 'Чат выключен, и гости его не видят', en: 'The chat is off, and guests do not see it' },
} satisfies Texts;

const PLAIN = { in: true, file: null, fileType: null, fileSize: null, read: true, special: null, answers: [] };

/** The chat's window, with a greeting and one step of the robot. */
function Chat({ greeting, step = {} }: { greeting?: string; step?: SettingGroup }): ReactNode {
  const [t, language, now, { hotel }, { timezone }] = [useT(), useLanguage(), useNow(), useEditor(), useHotel()];
  const chat = asGroup(hotel.chat);
  const { name, photo, from, to } = asGroup(chat.manager);
  const manager = {
    name: textIn(name, language),
    photo: pictureOf(photo),
    online: true,
    hours: { from: asString(from), to: asString(to), zone: zoneName(timezone, now) },
  };
  const said: Pick<ChatMessage, 'text' | 'type'>[] = [
    { text: greeting ?? '', type: 'webchat' },
    { text: fillIn(textIn(step.say, language), hotel, language), type: 'robot' },
  ];
  const answers = (
    <Group gap="xs">
      {groupsAt(step, 'answers').map(({ text }, place) => (
        <Button key={place} component="span" variant="outline" radius="xl" size="sm">
          {textIn(text, language) || '…'}
        </Button>
      ))}
    </Group>
  );
  return (
    <>
      <div className={styles.chat}>
        <ChatHeader manager={manager} isTyping={false} />
        <MessageLog
          messages={said.filter(({ text }) => text).map((one, id) => ({ ...PLAIN, ...one, id, date: now / SECOND_MS }))}
          reader="guest"
          staffName={() => manager.name}
          loadFile={() => Promise.reject(new Error('A preview has no files'))}
          below={({ type }) => type === 'robot' && answers}
        />
      </div>
      {!chat.enabled && <p className={styles.note}>{t(TEXTS.off)}</p>}
    </>
  );
}

export function ChatPreview({ group }: Shown): ReactNode {
  return <Chat greeting={useTexts(group).text('chat.greeting')} step={groupsAt(group, 'chat.robot')[0]} />;
}

export function RobotStepPreview({ group }: Shown): ReactNode {
  return <Chat step={group} />;
}
