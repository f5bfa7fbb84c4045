import type { ReportAnswers } from "@ledger-mcp/core";
import type { VNode } from "preact";
import { Card, useFirst } from "../parts/card.js";
import { RowsButton } from "../parts/choice.js";
import { formatAmount, formatName, formatPeriod, formatSentence } from "../parts/format.js";

type Props = Pick<ReportAnswers["months"][number], "highlights"> & { readonly month: string };

export function Highlights({ month, highlights }: Props): VNode | null {
  const [shown, more] = useFirst(highlights, 3);
  if (highlights.length === 0) return null;
  return (
    <Card title="What stood out" note={formatPeriod(month)}>
      <ul>
        {shown.map(({ kind, message, amount, ref }) => (
          <li>
            <RowsButton class="line" title={formatName(kind)} subject={{ value: amount, ref }}>
              <span class="message">{formatSentence(message)}</span>
              <span class="number">{formatAmount(amount)}</span>
            </RowsButton>
          </li>
        ))}
      </ul>
      {more}
    </Card>
  );
}
