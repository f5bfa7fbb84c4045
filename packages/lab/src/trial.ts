import { connectOverHttp } from "./client/connection.js";
import type { StrategyName } from "./client/strategies.js";
import { workWorld } from "./client/work-world.js";
import { gateFailures } from "./grade/gate.js";
import { describeFaults, type Grade, percent, scoresOf } from "./grade/report.js";
import { startLab } from "./serve/lab.js";
import type { ProfileName } from "./world/profiles.js";
import type { Recipe } from "./world/world.js";

/** A scripted client works one world over HTTP, and is graded on what it saved. A tool error throws. */
export async function runTrial(recipe: Recipe, strategy: StrategyName): Promise<Grade> {
  const lab = await startLab(recipe);
  try {
    const connection = await connectOverHttp(lab.mcpUrl, strategy);
    await workWorld(connection.call, strategy).finally(() => connection.close());
    const [{ grade }] = lab.standings();
    if (grade === null) throw new Error("The client saved nothing.");
    return grade;
  } finally {
    await lab.close();
  }
}

export interface GatePlan {
  readonly profiles: readonly ProfileName[];
  readonly clients: readonly StrategyName[];
  readonly seeds: readonly number[];
}

/** Prints a Markdown table of the scores, and gives the reasons why the first of the clients fails, if it does. */
export async function runGate(
  { profiles, clients, seeds }: GatePlan,
  print: (line: string) => void,
): Promise<string[]> {
  const row = (...cells: (string | number)[]): void => print(`| ${cells.join(" | ")} |`);
  const heads = [
    "Profile",
    "Client",
    "Matches",
    "Coverage",
    "Precision",
    "Cause accuracy",
    "Wrong",
    "Ledger figures",
    "Worlds passed",
  ];
  row(...heads);
  row(...heads.map(() => "---"));
  const failures: string[] = [];
  for (const profile of profiles)
    for (const client of clients) {
      const grades: Grade[] = [];
      for (const seed of seeds) grades.push(await runTrial({ profile, seed }, client));
      const failed = grades.flatMap((grade, at) => {
        const reasons = gateFailures(profile, grade);
        return reasons.length === 0
          ? []
          : [
              [`${profile} seed ${seeds[at]}: ${reasons.join("; ")}`, ...describeFaults(grade).slice(0, 5)].join(
                "\n  ",
              ),
            ];
      });
      if (client === clients[0]) failures.push(...failed);
      const all = (count: (grade: Grade) => number): number => grades.reduce((total, grade) => total + count(grade), 0);
      const counts = {
        expected: all(({ expected }) => expected),
        found: all(({ found }) => found),
        rightCause: all(({ rightCause }) => rightCause),
        wrong: all(({ wrong }) => wrong),
        incomplete: all(({ incomplete }) => incomplete),
      };
      const { coverage, precision, causeAccuracy } = scoresOf(counts);
      const figures = `${all((grade) => grade.figures.right)} of ${all((grade) => grade.figures.checked)}`;
      const passed = `${seeds.length - failed.length} of ${seeds.length}`;
      row(
        profile,
        client,
        counts.expected,
        ...[coverage, precision, causeAccuracy].map(percent),
        counts.wrong,
        figures,
        passed,
      );
    }
  return failures;
}
