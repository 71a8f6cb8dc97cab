import type { ReactNode } from 'react';
import type { SettingProblem } from '@contract/api/settings';
import { Problem } from '@/components/problem';
import { ApiError } from '@/lib/api-error';

/** All that a refused save of the settings has to say. */
export function messagesOf({ message, details }: ApiError): string[] {
  const problems = (details.problems ?? []) as SettingProblem[];
  return problems.length > 0 ? [...new Set(problems.map((problem) => problem.message))] : [message];
}

const showNearby = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' });

export function Problems({ messages }: { messages: readonly string[] }): ReactNode {
  if (messages.length === 0) return null;
  return (
    <div ref={showNearby}>
      <Problem>
        {messages.map((message) => (
          <p key={message}>{message}</p>
        ))}
      </Problem>
    </div>
  );
}
