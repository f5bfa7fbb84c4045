import { useEffect, useRef, useState } from "preact/hooks";
import type { CallEvent, ClientEvent, LabEvent } from "../serve/events.js";

const REDRAW_MS = 60;

export interface Shown {
  readonly calls: readonly CallEvent[];
  readonly clients: readonly ClientEvent[];
}

export interface Watching extends Shown {
  readonly isOnline: boolean;
  /** Calls that came while paused; null while live. */
  readonly held: number | null;
  readonly togglePause: () => void;
}

/** Takes in every event whether paused or not. Pausing only keeps showing what was there. */
export function useFeed(): Watching {
  // Keyed by number, because a connection that is made again starts with the backlog.
  const received = useRef({ calls: new Map<number, CallEvent>(), clients: new Map<number, ClientEvent>() });
  const [latest, setLatest] = useState<Shown>({ calls: [], clients: [] });
  const [frozen, setFrozen] = useState<Shown | null>(null);
  const [isOnline, setOnline] = useState(false);

  useEffect(() => {
    const { calls, clients } = received.current;
    const source = new EventSource("events");
    let isDue = false;
    source.onopen = () => setOnline(true);
    source.onerror = () => setOnline(false);
    source.onmessage = ({ data }: MessageEvent<string>) => {
      const event: LabEvent = JSON.parse(data);
      if (event.type === "call") calls.set(event.number, event);
      else clients.set(event.client, event);
      if (isDue) return;
      isDue = true;
      setTimeout(() => {
        isDue = false;
        setLatest({ calls: [...calls.values()], clients: [...clients.values()] });
      }, REDRAW_MS);
    };
    return () => source.close();
  }, []);

  return {
    ...(frozen ?? latest),
    isOnline,
    held: frozen && latest.calls.length - frozen.calls.length,
    togglePause: () => setFrozen(frozen ? null : latest),
  };
}
