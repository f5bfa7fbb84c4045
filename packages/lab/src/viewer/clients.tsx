import type { JSX } from "preact";
import { percent, scoresOf } from "../grade/report.js";
import type { ClientState } from "../serve/events.js";
import type { Shown } from "./use-feed.js";

export function ClientMark({ client }: { client: number | null }): JSX.Element {
  if (client === null) return <span title="No session">–</span>;
  return <span class={`mark hue-${client % 6}`}>{client}</span>;
}

/** A client that holds no stream open can go unnoticed, so its silence is shown. */
function presenceOf({ presence, heardAt }: ClientState): string {
  const minutes = Math.floor((Date.now() - heardAt) / 60_000);
  return presence === "connected" && minutes > 0 ? `silent for ${minutes} min` : presence;
}

interface ClientsProps extends Pick<Shown, "clients" | "grades"> {
  readonly isLabUp: boolean;
  readonly chosen: number | undefined;
  readonly choose: (client: number) => void;
}

export function Clients({ clients, grades, isLabUp, chosen, choose }: ClientsProps): JSX.Element {
  const connected = clients.filter(({ presence }) => isLabUp && presence === "connected");
  return (
    <section class="card clients">
      <header>
        <h2>Clients</h2>
        <p>{connected.length} connected</p>
      </header>
      {clients.length === 0 && <p class="empty">Each one gets a world of its own.</p>}
      {clients.map((state) => {
        const { client, name, profile, seed, presence } = state;
        const grade = grades.get(client);
        return (
          <button key={client} aria-pressed={client === chosen} onClick={() => choose(client)}>
            <ClientMark client={client} />
            <span class="name">
              {name}
              <small>
                {profile} · seed {seed} · {presence === "connected" && !isLabUp ? "cut off" : presenceOf(state)}
              </small>
            </span>
            <span class="count">{grade ? percent(scoresOf(grade).coverage) : "–"}</span>
          </button>
        );
      })}
    </section>
  );
}
