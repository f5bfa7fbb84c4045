import type { JSX } from "preact";
import { type Answer, type Figure, type Grade, type Mistake, MISTAKE_KINDS } from "../grade/report.js";

export function Mistakes({ grade }: { grade: Grade | null }): JSX.Element {
  if (!grade) return <p class="empty">This client has saved nothing, so it has no grade.</p>;
  const { mistakes, wrongFigures } = grade;
  if (mistakes.length + wrongFigures.length === 0) return <p class="empty">Every match and figure is right.</p>;
  // In the key's order, which stays the same while a client works.
  const causes = new Set([...grade.byOutcome.map(({ outcome }) => outcome), ...mistakes.map(({ cause }) => cause)]);
  return (
    <>
      <p class="totals">By true cause · {kindsIn(mistakes)}</p>
      {wrongFigures.length > 0 && <Figures figures={wrongFigures} />}
      {[...causes].map((cause) => {
        const own = mistakes.filter((mistake) => mistake.cause === cause);
        return own.length > 0 && <Cause key={cause} cause={cause} mistakes={own} />;
      })}
    </>
  );
}

function kindsIn(mistakes: readonly Mistake[]): string {
  const counts = MISTAKE_KINDS.map((kind) => ({ kind, count: mistakes.filter((each) => each.kind === kind).length }));
  return (
    counts.flatMap(({ kind, count }) => (count > 0 ? `${count} ${kind}` : [])).join(", ") || "every match is right"
  );
}

function Cause({ cause, mistakes }: { cause: string; mistakes: readonly Mistake[] }): JSX.Element {
  return (
    <details class="cause">
      <summary>
        <strong>{cause}</strong> <span class="note">{kindsIn(mistakes)}</span>
      </summary>
      {mistakes.map(({ kind, saved, truth }, at) => (
        <article key={at} class="pair">
          <div class="saved">
            <h3>
              Saved <span class={`kind ${kind.replace(" ", "-")}`}>{kind}</span>
            </h3>
            {saved ? <Rows {...saved} /> : <p class="note">No decision.</p>}
            {saved?.reason && <p class="note">“{saved.reason}”</p>}
          </div>
          <div class="truth">
            <h3>True answer</h3>
            {truth.map((answer, place) => (
              <Rows key={place} {...answer} />
            ))}
          </div>
        </article>
      ))}
    </details>
  );
}

function Rows({ outcome, entries, lines }: Answer): JSX.Element {
  return (
    <div class="answer">
      <strong>{outcome}</strong>
      <dl>
        {entries.length > 0 && <dt>Books</dt>}
        {entries.map((entry, at) => (
          <dd key={`entry ${at}`}>{entry}</dd>
        ))}
        {lines.length > 0 && <dt>Bank</dt>}
        {lines.map((line, at) => (
          <dd key={`line ${at}`}>{line}</dd>
        ))}
      </dl>
    </div>
  );
}

function Figures({ figures }: { figures: readonly Figure[] }): JSX.Element {
  return (
    <details class="cause">
      <summary>
        <strong>ledger figures</strong> <span class="note">{figures.length} wrong</span>
      </summary>
      {figures.map(({ name, expected, found }) => (
        <article key={name} class="pair">
          <p class="saved">
            {name}: {found}
          </p>
          <p class="truth">True answer: {expected}</p>
        </article>
      ))}
    </details>
  );
}
