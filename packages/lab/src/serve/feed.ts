import type { Grade } from "../grade/report.js";
import type { Recipe } from "../world/world.js";
import { CallLog, shortName } from "./call-log.js";
import type { CallDetail, ClientState, Presence, Update } from "./events.js";
import type { Exchange } from "./exchange.js";
import { Tally } from "./tally.js";

const MAX_CLIENTS_KEPT = 200;

export interface Standing extends ClientState {
  readonly grade: Grade | null;
}

interface Watched {
  state: Omit<ClientState, "totals">;
  readonly tally: Tally;
  grade: Grade | null;
  gradeRevision: number;
}

/** All that the viewers can see. It knows nothing of them: each asks for what came after the revision that it has. */
export class Feed {
  private readonly log = new CallLog();
  private readonly tally = new Tally();
  private readonly clients = new Map<number, Watched>();
  private revision = 0;

  addClient(client: number, name: string, { profile, seed }: Recipe): void {
    const ended = [...this.clients.values()].find(({ state }) => ["left", "timed out"].includes(state.presence));
    if (ended && this.clients.size >= MAX_CLIENTS_KEPT) this.clients.delete(ended.state.client);
    this.clients.set(client, {
      state: { client, name: shortName(name), profile, seed, presence: "connected", heardAt: Date.now() },
      tally: new Tally(),
      grade: null,
      gradeRevision: 0,
    });
  }

  setPresence(client: number, presence: Presence): void {
    const watched = this.clients.get(client);
    if (!watched) return;
    const heardAt = presence === "connected" ? Date.now() : watched.state.heardAt;
    watched.state = { ...watched.state, presence, heardAt };
  }

  setGrade(client: number, grade: Grade | null): void {
    const watched = this.clients.get(client);
    if (!watched) return;
    watched.grade = grade;
    watched.gradeRevision = ++this.revision;
  }

  addCall(client: number | null, exchange: Exchange): void {
    const call = this.log.add(++this.revision, client, exchange);
    this.tally.add(call);
    if (client !== null) this.clients.get(client)?.tally.add(call);
  }

  /** The latest word on each client, in the order of their coming. */
  standings(): Standing[] {
    return [...this.clients.values()].map((watched) => ({ ...stateOf(watched), grade: watched.grade }));
  }

  after(revision: number): Update {
    const clients = [...this.clients.values()];
    return {
      revision: this.revision,
      totals: this.tally.totals(),
      clients: clients.map(stateOf),
      calls: this.log.after(revision),
      grades: clients
        .filter(({ gradeRevision }) => gradeRevision > revision)
        .map(({ state, grade }) => [state.client, grade]),
    };
  }

  detail(number: number): CallDetail | undefined {
    return this.log.detail(number);
  }
}

function stateOf({ state, tally }: Watched): ClientState {
  return { ...state, totals: tally.totals() };
}
