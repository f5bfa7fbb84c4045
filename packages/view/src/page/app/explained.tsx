import type { ToolResult } from "@ledger-mcp/core";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Choice } from "../parts/choice.js";
import { currencyCode, formatAmount } from "../parts/format.js";
import { Warnings } from "../parts/notices.js";
import type { Row } from "../parts/row-order.js";
import { Rows, RowsHeading } from "../parts/rows.js";
import { ask, messageOf } from "./host.js";

type Page = ToolResult<"explain">;

/** A page of `explain` holds a few dozen rows. */
const PAGES_AT_A_TIME = 8;

function rowOf({ source: { file, line }, converted, ...row }: Page["rows"][number]): Row {
  // Where only one part counts, the labels are that part's.
  const part = row.full_amount ? row.parts?.filter(({ amount }) => amount === row.amount) : [];
  const labels = part?.length === 1 && { ...part[0], note: part[0].note ?? undefined };
  const conversion = converted && {
    amount: converted.amount,
    currency: converted.currency,
    original: `${formatAmount(row.amount)} ${currencyCode(row.currency)}`,
  };
  return { ...row, ...labels, ...conversion, file, line };
}

interface Props {
  readonly choice: Choice;
  readonly figureRef: string;
  readonly onClose: () => void;
}

/** The rows behind a figure, as `explain` gives them from today's files. */
export function Explained({ choice, figureRef, onClose }: Props): VNode {
  const [pages, setPages] = useState<Page[]>([]);
  const [wanted, setWanted] = useState(PAGES_AT_A_TIME);
  const [failure, setFailure] = useState("");
  const back = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => back.current?.focus(), []);
  const offset = pages.length === 0 ? 0 : pages[pages.length - 1].next_offset;
  const isLoading = offset !== null && pages.length < wanted && !failure;
  useEffect(() => {
    if (!isLoading) return;
    ask<Page>("explain", { ref: figureRef, limit: 500, offset }).then(
      (page) =>
        page.input_hash === (pages.at(0) ?? page).input_hash
          ? setPages([...pages, page])
          : setFailure("The files changed while these rows were listed. Open the figure again."),
      (error: unknown) => setFailure(messageOf(error)),
    );
  }, [offset, isLoading]);
  const rows = useMemo(() => pages.flatMap((page) => page.rows.map(rowOf)), [pages]);
  const first = pages.at(0);
  return (
    <section
      class="card explained"
      aria-labelledby="rows-title"
      aria-busy={isLoading}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      <header>
        <RowsHeading choice={choice} />
        <button type="button" class="plain" ref={back} onClick={onClose}>
          Back
        </button>
      </header>
      {first?.sum_matches_figure === false && (
        <p class="notice error">
          <strong>This figure has changed.</strong> Today's files make it {formatAmount(first.value_now ?? "unknown")},
          and these are their rows.
        </p>
      )}
      {first && (
        <Warnings
          complete={first.complete}
          warnings={first.warnings.filter(({ code }) => code !== "figure_changed")}
          startsOpen={false}
        />
      )}
      {failure && (
        <p class="notice error" role="alert">
          {failure}
        </p>
      )}
      {!first && isLoading && <p class="muted">Finding the rows…</p>}
      {first && (
        <Rows
          rows={rows}
          count={first.total_count}
          terms={[
            ...(first.terms ?? []),
            ...(first.terms_omitted ? [{ what: `And ${first.terms_omitted} more`, amount: null }] : []),
          ]}
        >
          {first.total_count > rows.length && pages.length >= PAGES_AT_A_TIME && (
            <button type="button" class="plain more" onClick={() => setWanted(pages.length + PAGES_AT_A_TIME)}>
              Fetch more rows
            </button>
          )}
        </Rows>
      )}
    </section>
  );
}
