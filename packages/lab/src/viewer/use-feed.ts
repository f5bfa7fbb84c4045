import { useEffect, useState } from "preact/hooks";
import type { Grade } from "../grade/report.js";
import { type CallSummary, type ClientState, MAX_CALLS_KEPT, type Totals, type Update } from "../serve/events.js";

// The page asks again and again, and holds no stream: a browser allows one address six connections over all its tabs.
const POLL_MS = 250;
const PATIENCE_MS = 10_000;

export interface Shown {
  readonly totals: Totals;
  readonly calls: readonly CallSummary[];
  readonly clients: readonly ClientState[];
  readonly grades: ReadonlyMap<number, Grade | null>;
}

/** `replaced`: another lab has taken the port, and has another secret. */
export type Link = "connecting" | "live" | "stopped" | "replaced";

const NOTHING: Shown = {
  totals: { calls: 0, failed: 0, bytes: 0, medianMs: 0 },
  calls: [],
  clients: [],
  grades: new Map(),
};

function withUpdate(shown: Shown, { totals, clients, calls, grades }: Update): Shown {
  const known = new Map([...shown.grades, ...grades]);
  return {
    totals,
    clients,
    calls: calls.length === 0 ? shown.calls : [...shown.calls, ...calls].slice(-MAX_CALLS_KEPT),
    grades: new Map(clients.map(({ client }) => [client, known.get(client) ?? null])),
  };
}

export function useFeed(): { readonly latest: Shown; readonly link: Link } {
  const [latest, setLatest] = useState(NOTHING);
  const [link, setLink] = useState<Link>("connecting");

  useEffect(() => {
    async function poll(revision: number): Promise<void> {
      let reached = revision;
      try {
        const response = await fetch(`events?after=${revision}`, { signal: AbortSignal.timeout(PATIENCE_MS) });
        if (response.status === 404) return setLink("replaced");
        const update: Update = await response.json();
        reached = update.revision;
        setLatest((shown) => withUpdate(shown, update));
        setLink("live");
      } catch {
        setLink("stopped");
      }
      setTimeout(() => void poll(reached), POLL_MS);
    }
    void poll(0);
  }, []);

  return { latest, link };
}
