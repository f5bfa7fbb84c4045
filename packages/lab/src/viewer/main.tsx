import { type JSX, render } from "preact";
import { useState } from "preact/hooks";
import { Calls, ClientMark } from "./calls.js";
import { Clients, Outcomes, Scores } from "./grade.js";
import { useFeed } from "./use-feed.js";

function Viewer(): JSX.Element {
  const { calls, clients, isOnline, held, togglePause } = useFeed();
  const [chosen, choose] = useState<number | null>(null);
  const graded = clients.find(({ client }) => client === (chosen ?? calls.at(-1)?.client)) ?? clients.at(-1);
  const [state, words] = !isOnline
    ? ["offline", "Not connected"]
    : held === null
      ? ["live", "Live"]
      : ["paused", `Paused, ${held} waiting`];
  return (
    <>
      <header class="top">
        <h1>
          ledger-mcp <span>lab</span>
        </h1>
        <p class={`state ${state}`} role="status">
          {words}
        </p>
        <button onClick={togglePause}>{held === null ? "Pause" : "Resume"}</button>
      </header>
      <p class="caption">
        {graded && (
          <>
            <ClientMark client={graded.client} /> <strong>{graded.name}</strong>
          </>
        )}
        The grade counts saved decisions only, and no tool can see it.
      </p>
      <Scores grade={graded?.grade ?? null} />
      <main>
        <aside>
          <Clients clients={clients} chosen={chosen} choose={choose} />
          {graded?.grade && <Outcomes grade={graded.grade} />}
        </aside>
        <Calls calls={chosen === null ? calls : calls.filter(({ client }) => client === chosen)} />
      </main>
    </>
  );
}

render(<Viewer />, document.body);
