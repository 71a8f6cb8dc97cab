import { Button, Checkbox } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import checkMove from 'virtual:form/deskMove';
import type { MovableLine } from '@contract/api/desk-booking';
import type { FormValues } from '@contract/api/index';
import { amountOf } from '@contract/money';
import { Choices } from '@/components/choices';
import { FormDialog } from '@/components/form/form-dialog';
import { CompanyFields } from '@/entities/payments/company-fields';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { BILL_AS_IT_IS, BillOutcome } from './bill-outcome';
import styles from './booking.module.css';
import { roomAt } from './rooms';
import { type DialogProps, useCommand } from './use-command';

const TEXTS = {
  title: { ru: 'Кто за что платит', en: 'Who pays for what' },
  direction: { ru: 'Перенести', en: 'Move' },
  company: { ru: 'На компанию', en: 'To the company' },
  guest: { ru: 'На гостя', en: 'To the guest' },
  all: { ru: 'Все строки', en: 'Every line' },
  byNight: { ru: 'По ночам', en: 'By night' },
  nothing: { ru: 'Переносить нечего: всё уже на этом плательщике.', en: 'Nothing to move: this payer has it all.' },
  deed: { ru: 'После переноса {sum}:', en: 'Once {sum} is moved:' },
  newInvoice: {
    ru: 'Компания получит новый счёт взамен прежнего.',
    en: 'The company gets a new invoice in place of the last one.',
  },
} satisfies Texts;

type Entry = MovableLine['entries'][number];
interface TickProps {
  label: ReactNode;
  entries: readonly Entry[];
  ids: readonly number[];
  onChange: (ids: number[]) => void;
  children?: ReactNode;
}

function Tick({ label, entries, ids, onChange, children }: TickProps): ReactNode {
  const own = entries.map(({ id }) => id);
  const others = ids.filter((id) => !own.includes(id));
  const count = ids.length - others.length;
  return (
    <div>
      <Checkbox
        label={label}
        checked={count === own.length}
        indeterminate={count > 0 && count < own.length}
        onChange={() => onChange(count === own.length ? others : [...others, ...own])}
      />
      {children}
      <span className={styles.sum}>{useFormat().money(amountOf(entries))}</span>
    </div>
  );
}

function LineTicks(line: Omit<TickProps, 'children'>): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Tick {...line}>
        {line.entries.length > 1 && (
          <Button variant="subtle" size="sm" px="xs" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {t(TEXTS.byNight)}
          </Button>
        )}
      </Tick>
      {isOpen &&
        line.entries.map((entry) => (
          <Tick key={entry.id} {...line} entries={[entry]} label={`— ${entry.night ? format.day(entry.night) : ''}`} />
        ))}
    </>
  );
}

export function LinesDialog({ page, onClose }: DialogProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { send, news } = useCommand(page);
  const { bill } = page;
  const hasCompany = bill.folios.some(({ payer }) => payer === 'company');
  const [to, setTo] = useState<'guest' | 'company'>(
    bill.lines.some(({ payer }) => payer === 'company') ? 'guest' : 'company',
  );
  const [ids, setIds] = useState<number[]>([]);
  const lines = bill.lines.filter(({ payer }) => payer !== to);
  const tickedIn = ({ entries }: MovableLine): Entry[] => entries.filter(({ id }) => ids.includes(id));
  const moved = lines.flatMap(tickedIn);
  const changes = [
    ...lines.map((line) => ({ payer: line.payer, amount: -amountOf(tickedIn(line)) })),
    { payer: to, amount: amountOf(moved) },
  ];
  const labelOf = ({ title, position }: MovableLine): ReactNode => (
    <>
      {title} {page.stays.length > 1 && <small>{roomAt(page, position)?.title}</small>}
    </>
  );

  return (
    <FormDialog<FormValues<'deskMove'>>
      title={t(TEXTS.title)}
      submitLabel={t(TEXTS.direction)}
      size="40rem"
      check={checkMove}
      disabled={moved.length === 0}
      summary={
        <BillOutcome
          bill={bill}
          changes={changes}
          deed={moved.length > 0 ? t(TEXTS.deed, { sum: format.money(amountOf(moved)) }) : t(BILL_AS_IT_IS)}
        />
      }
      onSubmit={({ company }) =>
        send('POST /desk/bill/move', { entry_ids: moved.map(({ id }) => id), payer: to, company })
      }
      onClose={onClose}
    >
      {news}
      {hasCompany && (
        <Choices
          look="pills"
          hideLabel
          label={t(TEXTS.direction)}
          options={(['guest', 'company'] as const).map((value) => ({ value, label: t(TEXTS[value]) }))}
          value={to}
          onChange={setTo}
        />
      )}
      {lines.length === 0 ? (
        <p>{t(TEXTS.nothing)}</p>
      ) : (
        <div className={styles.ticks}>
          {lines.length > 1 && (
            <Tick
              label={<b>{t(TEXTS.all)}</b>}
              entries={lines.flatMap(({ entries }) => entries)}
              ids={ids}
              onChange={setIds}
            />
          )}
          {lines.map((line) => (
            <LineTicks
              key={line.entries[0]?.id}
              label={labelOf(line)}
              entries={line.entries}
              ids={ids}
              onChange={setIds}
            />
          ))}
        </div>
      )}
      {hasCompany ? <p>{t(TEXTS.newInvoice)}</p> : <CompanyFields />}
    </FormDialog>
  );
}
