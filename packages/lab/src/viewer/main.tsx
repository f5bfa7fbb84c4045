import { type JSX, render } from "preact";
import { useState } from "preact/hooks";
import type { Grade } from "../grade/report.js";
import type { ClientState } from "../serve/events.js";
import { Calls } from "./calls.js";
import { ClientMark, Clients } from "./clients.js";
import { Outcomes, Scores } from "./grade.js";
import { Mistakes } from "./mistakes.js";
import { useChoice } from "./use-choice.js";
import { type Link, type Shown, useFeed } from "./use-feed.js";

const LINK_WORDS: Readonly<Record<Link, string>> = {
  connecting: "Connecting",
  live: "Live",
  stopped: "The lab has stopped",
  replaced: "The lab was restarted: its terminal has the new address",
};

function Viewer(): JSX.Element {
  const { latest, link } = useFeed();
  const [frozen, setFrozen] = useState<Shown | null>(null);
  const shown = frozen ?? latest;
  const { graded, choose } = useChoice(shown.clients);
  const [isOnlyOne, setOnlyOne] = useState(location.hash !== "");
  const client = shown.clients.find((state) => state.client === graded);
  const grade = (client && shown.grades.get(client.client)) ?? null;
  const isPaused = frozen !== null && link === "live";
  return (
    <>
      <header class="top">
        <h1>
          ledger-mcp <span>lab</span>
        </h1>
        <p class={`state ${isPaused ? "paused" : link}`} role="status">
          {isPaused ? `Paused, ${latest.totals.calls - shown.totals.calls} waiting` : LINK_WORDS[link]}
        </p>
        <button onClick={() => setFrozen(frozen ? null : latest)}>{frozen ? "Resume" : "Pause"}</button>
      </header>
      <p class="caption">
        {client && (
          <>
            <ClientMark client={client.client} /> <strong>{client.name}</strong>
          </>
        )}
        The grade counts saved decisions only, and no tool can see it.
      </p>
      <Scores grade={grade} />
      <main>
        <aside>
          <Clients
            clients={shown.clients}
            grades={shown.grades}
            isLabUp={link === "live"}
            chosen={graded}
            choose={(next) => {
              choose(next);
              setOnlyOne(true);
            }}
          />
          {grade && <Outcomes grade={grade} />}
        </aside>
        <Work shown={shown} grade={grade} only={isOnlyOne ? client : undefined} setOnlyOne={setOnlyOne} />
      </main>
    </>
  );
}

interface WorkProps {
  readonly shown: Shown;
  readonly grade: Grade | null;
  /** The client to whose calls the table is narrowed. */
  readonly only: ClientState | undefined;
  readonly setOnlyOne: (isOnlyOne: boolean) => void;
}

/** Both panels stay on the page, so that what is open in one is still open after a look at the other. */
function Work({ shown, grade, only, setOnlyOne }: WorkProps): JSX.Element {
  const [isOnCalls, setOnCalls] = useState(true);
  const calls = only ? shown.calls.filter(({ client }) => client === only.client) : shown.calls;
  return (
    <section class="card work">
      <header>
        <nav>
          <button aria-pressed={isOnCalls} onClick={() => setOnCalls(true)}>
            Calls
          </button>
          <button aria-pressed={!isOnCalls} onClick={() => setOnCalls(false)}>
            Mistakes{grade && ` (${grade.mistakes.length + grade.wrongFigures.length})`}
          </button>
        </nav>
        <label class="note" hidden={!isOnCalls}>
          <input type="checkbox" checked={only !== undefined} onChange={() => setOnlyOne(!only)} /> Only this client
        </label>
      </header>
      <div class="calls" hidden={!isOnCalls}>
        <Calls key={only?.client ?? "all"} calls={calls} totals={(only ?? shown).totals} />
      </div>
      <div class="mistakes" hidden={isOnCalls}>
        <Mistakes grade={grade} />
      </div>
    </section>
  );
}

render(<Viewer />, document.body);
