import type { ReportCurrency, ReportData } from "@ledger-mcp/core";
import { useEffect, useState } from "preact/hooks";

/** Months, both inclusive. */
export interface Range {
  readonly from: string;
  readonly to: string;
}

interface Place {
  readonly money: ReportCurrency | undefined;
  /** Null for the whole report. */
  readonly range: Range | null;
}

function placeIn(hash: string, { currencies }: ReportData): Place {
  const asked = new URLSearchParams(hash.slice(1));
  const money = currencies.find(({ currency }) => currency === asked.get("currency")) ?? currencies.at(0);
  const [from, to] = ["from", "to"].map((end) => money?.months.find(({ key }) => key === asked.get(end))?.key);
  return { money, range: from && to && from <= to ? { from, to } : null };
}

/** The reader's currency and period. They stand in the address, so that a reload or a bookmark keeps them. */
export function usePlace(report: ReportData): [Place, (currency: string, range: Range | null) => void] {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const go = (currency: string, range: Range | null): void => {
    history.replaceState(null, "", `#${new URLSearchParams({ currency, ...range }).toString()}`);
    setHash(location.hash);
  };
  return [placeIn(hash, report), go];
}
