import type { JSX } from "preact";
import { type Grade, percent, scoresOf } from "../grade/report.js";
import type { ClientEvent } from "../serve/events.js";
import { ClientMark } from "./calls.js";

export function Scores({ grade }: { grade: Grade | null }): JSX.Element {
  const scores = grade && scoresOf(grade);
  const tile = (name: string, value: string, detail: string, tone: string = ""): JSX.Element => (
    <div class={`card score ${grade ? tone : ""}`}>
      <dt>{name}</dt>
      <dd>{grade ? value : "–"}</dd>
      <dd class="detail">{grade ? detail : "nothing saved yet"}</dd>
    </div>
  );
  const { checked, right } = grade?.figures ?? { checked: 0, right: 0 };
  return (
    <dl class="scores">
      {tile("Coverage", percent(scores?.coverage ?? null), `${grade?.found} of ${grade?.expected} matches found`)}
      {tile(
        "Precision",
        percent(scores?.precision ?? null),
        `${grade?.incomplete} incomplete, ${grade?.flagged} flagged`,
      )}
      {tile("Cause accuracy", percent(scores?.causeAccuracy ?? null), `${grade?.rightCause} with the right outcome`)}
      {tile("Wrong matches", String(grade?.wrong), "pairings that are false", grade?.wrong ? "bad" : "good")}
      {tile("Ledger figures", `${right} / ${checked}`, "agree with the history", right < checked ? "bad" : "good")}
    </dl>
  );
}

export function Outcomes({ grade }: { grade: Grade }): JSX.Element {
  return (
    <section class="card outcomes">
      <header>
        <h2>Right, by true outcome</h2>
      </header>
      <ul>
        {grade.byOutcome
          .toSorted((a, b) => b.expected - a.expected)
          .map(({ outcome, expected, right }) => (
            <li key={outcome}>
              <span>{outcome}</span>
              <progress value={right} max={expected} aria-label={outcome} />
              <span class="count">
                {right}/{expected}
              </span>
            </li>
          ))}
      </ul>
      {grade.faults.length > 0 && (
        <details>
          <summary>Mistakes ({grade.faults.length})</summary>
          {grade.faults.map((fault) => (
            <p key={fault}>{fault}</p>
          ))}
        </details>
      )}
    </section>
  );
}

interface ClientsProps {
  readonly clients: readonly ClientEvent[];
  readonly chosen: number | null;
  readonly choose: (client: number | null) => void;
}

export function Clients({ clients, chosen, choose }: ClientsProps): JSX.Element {
  return (
    <section class="card clients">
      <header>
        <h2>Clients</h2>
        <p>{clients.filter(({ isConnected }) => isConnected).length} connected</p>
      </header>
      {clients.length === 0 && <p class="empty">Each one gets a world of its own.</p>}
      {clients.map(({ client, name, profile, seed, isConnected, grade }) => (
        <button key={client} aria-pressed={client === chosen} onClick={() => choose(client === chosen ? null : client)}>
          <ClientMark client={client} />
          <span class="name">
            {name}
            <small>
              {profile} · seed {seed}
              {isConnected ? "" : " · left"}
            </small>
          </span>
          <span class="count">{grade ? percent(scoresOf(grade).coverage) : "–"}</span>
        </button>
      ))}
    </section>
  );
}
