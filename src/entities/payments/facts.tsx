import type { ReactNode } from 'react';

interface FactsProps {
  facts: readonly { label: string; value: string }[];
  className?: string;
}

/** The labelled details on an invoice, a bill or an act. */
export function Facts({ facts, className }: FactsProps): ReactNode {
  return (
    <dl className={className}>
      {facts.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
