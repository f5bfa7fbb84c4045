import type { ReportData, ReportFigure, ReportRow } from "@ledger-mcp/core";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Choice } from "../parts/choice.js";
import { currencyCode, formatAmount } from "../parts/format.js";
import type { Row } from "../parts/row-order.js";
import { Rows, RowsHeading, type Term } from "../parts/rows.js";

const PART_NAMES: Record<ReportFigure["other_parts"][number]["part"], string> = {
  brought_forward: "Balance brought forward",
  projected: "The rest of a year, at this rate",
  past_row_limit: "Older rows, past this page's row limit",
  unexplained: "Change in the bank's balance that no row explains",
};

function asConverted({ converted, ...row }: ReportRow): Row {
  if (!converted) return row;
  const original = `${formatAmount(row.amount)} ${currencyCode(row.currency)} at ${converted.rate}`;
  return { ...row, amount: converted.amount, currency: converted.currency, original };
}

function behind({ subject }: Choice, report: ReportData): { rows: Row[]; count: number; terms: readonly Term[] } {
  const { rows: places, count, terms } = "rows" in subject ? { ...subject, terms: [] } : report.explained[subject.ref];
  const rows = places.map((place) => report.rows[place]);
  if (!("other_parts" in subject)) return { rows, count, terms };
  return {
    rows: subject.is_converted ? rows.map(asConverted) : rows,
    count,
    terms: subject.other_parts.map(({ part, amount }) => ({ what: PART_NAMES[part], amount })),
  };
}

interface Props {
  readonly choice: Choice;
  readonly report: ReportData;
  readonly onClose: () => void;
}

/** The open list is an entry in the browser's history, so that Back closes it. Every other way out goes back too. */
export function RowsDialog({ choice, report, onClose }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const isLeaving = useRef(false);
  const pressed = useRef<(EventTarget | null)[]>([]);
  useLayoutEffect(() => {
    history.pushState(null, "");
    dialog.current?.showModal();
    const close = (): void => {
      isLeaving.current = true;
      dialog.current?.close();
      onClose();
    };
    addEventListener("popstate", close);
    return () => removeEventListener("popstate", close);
  }, []);
  const leave = (event: Event): void => {
    event.preventDefault();
    if (!isLeaving.current) history.back();
    isLeaving.current = true;
  };
  const list = useMemo(() => behind(choice, report), [choice]);
  const ref = "ref" in choice.subject && choice.subject.ref;
  return (
    <dialog
      ref={dialog}
      aria-labelledby="rows-title"
      onCancel={leave}
      onClose={leave}
      // A drag between the list and the backdrop is also a click on the dialog.
      onPointerDown={({ target }) => (pressed.current = [target])}
      onMouseUp={({ target }) => pressed.current.push(target)}
      onClick={(event) =>
        [event.target, ...pressed.current].every((target) => target === dialog.current) && leave(event)
      }
    >
      <header>
        <RowsHeading choice={choice} />
        <button type="button" class="plain" onClick={leave}>
          Close
        </button>
      </header>
      <Rows {...list}>
        {ref && (
          <p class="muted aside">
            To see the bank's original cells, ask your assistant to explain <code class="ref">{ref}</code>
          </p>
        )}
      </Rows>
    </dialog>
  );
}
