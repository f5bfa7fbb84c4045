import type { JSX } from "preact";
import { type Grade, percent, scoresOf } from "../grade/report.js";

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
    </section>
  );
}
