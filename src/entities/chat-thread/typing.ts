import { useEffect, useRef, useState } from 'react';
import { TYPING_REPEAT_MS } from '@contract/chat';

/** Tells the other side about typing, at most once in `TYPING_REPEAT_MS` while it goes on. */
export function useTypingReport(report: (isTyping: boolean) => void): (isTyping: boolean) => void {
  const reportedAt = useRef<number | null>(null);
  return (isTyping) => {
    const last = reportedAt.current;
    if (isTyping ? last !== null && Date.now() - last < TYPING_REPEAT_MS : last === null) return;
    reportedAt.current = isTyping ? Date.now() : null;
    report(isTyping);
  };
}

/** Whether the other side is typing. It times out, since their "stopped typing" event may never arrive. */
export function useTypingSign(): [isTyping: boolean, hear: (isTyping: boolean) => void] {
  const [heard, setHeard] = useState({ isTyping: false });
  useEffect(() => {
    const timer = heard.isTyping ? setTimeout(() => setHeard({ isTyping: false }), 2 * TYPING_REPEAT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [heard]);
  return [heard.isTyping, (isTyping) => setHeard({ isTyping })];
}
