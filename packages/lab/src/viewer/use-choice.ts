import { useRef, useState } from "preact/hooks";
import type { ClientState } from "../serve/events.js";

export interface Choice {
  /** Whose grade is shown. Only the person watching changes it. */
  readonly graded: number | undefined;
  readonly choose: (client: number) => void;
}

/** The client in the page's address, so that a reload keeps it, or else the first that was seen to make a call. */
export function useChoice(clients: readonly ClientState[]): Choice {
  const [chosen, setChosen] = useState(Number(location.hash.slice(1)) || undefined);
  const firstAtWork = useRef<number | undefined>(undefined);
  firstAtWork.current ??= clients.find(({ totals }) => totals.calls > 0)?.client;
  return {
    graded: chosen ?? firstAtWork.current ?? clients.at(0)?.client,
    choose(client) {
      history.replaceState(null, "", `#${client}`);
      setChosen(client);
    },
  };
}
