import loadable from '@loadable/component';
import { ActionIcon, Button } from '@mantine/core';
import { ArrowRight, ExternalLink } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { ChatAnswer, ChatMessage } from '@contract/api/chat';
import { MAX_CHAT_TEXT_LENGTH } from '@contract/chat';
import { isLanguage } from '@contract/language';
import { TextBox } from '@/components/form/text-box';
import { OutsideLink } from '@/components/outside-link';
import { useChangeLanguage } from '@/i18n/languages';
import { type Texts, useT } from '@/i18n/translate';
import { ApiError } from '@/lib/api-error';
import { isExternal, ownPath } from '@/lib/paths';
import { ui } from '@/lib/ui';
import { useAction } from '@/lib/use-action';
import { chatStore } from './store';
import type { Conversation } from './use-conversation';
import styles from './widget.module.css';

const TEXTS = { answer: { ru: 'Ответить', en: 'Answer' } } satisfies Texts;

const DayAnswer = loadable(async () => (await import('./day-answer')).DayAnswer);

function TypedAnswer({ answer, onAnswer }: { answer: ChatAnswer; onAnswer: (typed: string) => unknown }): ReactNode {
  const t = useT();
  const [typed, setTyped] = useState('');
  const isBlank = typed.trim() === '';
  return (
    <form
      className={styles.typed}
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBlank) onAnswer(typed);
      }}
    >
      <TextBox
        kind={answer.type === 'number' ? 'digits' : 'text'}
        aria-label={answer.text}
        placeholder={answer.text}
        maxLength={answer.max === undefined ? MAX_CHAT_TEXT_LENGTH : String(answer.max).length}
        autoComplete="off"
        autoFocus
        value={typed}
        onChange={setTyped}
      />
      <ActionIcon type="submit" radius="xl" aria-label={t(TEXTS.answer)} disabled={isBlank}>
        <ArrowRight />
      </ActionIcon>
    </form>
  );
}

function LinkAnswer({ answer: { link, text } }: { answer: ChatAnswer }): ReactNode {
  if (link !== null && isExternal(link)) {
    return (
      <OutsideLink href={link} variant="filled" radius="xl" size="sm" rightSection={<ExternalLink />}>
        {text}
      </OutsideLink>
    );
  }
  return (
    <Button
      component={Link}
      to={ownPath(link)}
      radius="xl"
      size="sm"
      rightSection={<ArrowRight />}
      onClick={() => chatStore.close()}
    >
      {text}
    </Button>
  );
}

interface RobotAnswersProps {
  question: ChatMessage;
  /** Of an earlier question only the links remain. */
  isLatest: boolean;
  conversation: Conversation;
}

export function RobotAnswers({ question, isLatest, conversation }: RobotAnswersProps): ReactNode {
  const [problem, setProblem] = useState<string>();
  const changeLanguage = useChangeLanguage();
  const answering = useAction(async ({ id }: ChatAnswer, message: string) => {
    setProblem(undefined);
    try {
      const reply = await conversation.service.call('sendrobot', {
        id_answer: id,
        message,
        question: String(question.id),
      });
      chatStore.rememberLanguage(reply.lang);
      // The page switches to the language chosen in the chat, so that the widget's buttons and links match it.
      if (isLanguage(id) && reply.lang !== ui.language) changeLanguage(reply.lang);
      conversation.add(reply);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === 'stale_answer') await conversation.history.mutate();
      else setProblem(error.message);
    }
  });

  function control(answer: ChatAnswer): ReactNode {
    const onAnswer = (message: string): Promise<void> => answering.run(answer, message);
    if (answer.type === 'link') return <LinkAnswer answer={answer} />;
    if (answer.type === 'date') return <DayAnswer label={answer.text} onAnswer={onAnswer} />;
    if (answer.type !== 'list') return <TypedAnswer answer={answer} onAnswer={onAnswer} />;
    return (
      <Button variant="outline" radius="xl" size="sm" onClick={() => onAnswer(answer.text)}>
        {answer.text}
      </Button>
    );
  }

  const answers = question.answers.filter(({ type }) => isLatest || type === 'link');
  if (answers.length === 0) return null;
  return (
    <div className={styles.answers} aria-busy={answering.isBusy}>
      {answers.map((answer) => (
        <Fragment key={answer.id}>{control(answer)}</Fragment>
      ))}
      {problem && (
        <p role="alert" className={styles.problem}>
          {problem}
        </p>
      )}
    </div>
  );
}
