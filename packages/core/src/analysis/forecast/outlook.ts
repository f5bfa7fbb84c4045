import { sumUnits } from "../../values/averages.js";
import type { Day } from "../../values/calendar.js";
import { lazy, perObject } from "../../values/lazy.js";
import { type CardCycle, cardCycleOf, sourceOfExtra } from "./card-cycle.js";
import { type CardForecast, cardPayments, cardReceipts } from "./card-payments.js";
import type { Coming } from "./events.js";
import { isSavedAlready } from "./expected.js";
import type { History, Movement } from "./history.js";
import { type Ordinary, ordinaryOf, ordinaryThrough } from "./ordinary.js";
import { dueDays, habitsOf, type Stream } from "./streams.js";

// A card's statement is drawn up this long before it is paid, at most.
const BEYOND_DAYS = 10;

/** What is expected of one pocket after its last known day. */
export interface Projection {
  /** In order of day. */
  readonly events: readonly Coming[];
  readonly ordinary: Ordinary;
  /** How far the balance has moved as each day ends, from the first unknown day on. */
  readonly changes: readonly bigint[];
}

/** The events that the user has given for a pocket, up to a day. */
export type GivenEvents = (history: History, lastDay: Day) => readonly Coming[];

/** The future of some pockets. They are judged together, since what one pays to a card follows from the card's rows. */
export class Outlook {
  readonly histories: readonly History[];
  private readonly given: GivenEvents;
  private readonly habits = perObject(habitsOf);

  constructor(histories: readonly History[], given: GivenEvents = () => []) {
    this.histories = histories;
    this.given = given;
  }

  private readonly cycles = lazy((): CardCycle[] => {
    const found = this.histories.flatMap((payer) =>
      this.habits(payer).streams.flatMap((stream) => cardCycleOf(payer, stream, this.histories) ?? []),
    );
    return found.filter((cycle) => found.find(({ cards }) => cards[0] === cycle.cards[0]) === cycle);
  });

  /** A pocket's habits, less all that a card's cycle accounts for. */
  private readonly ownHabits = perObject((history: History): { streams: Stream[]; ordinary: Ordinary } => {
    const { streams, others } = this.habits(history);
    const cycles = this.cycles().filter(({ payer, cards }) => payer === history || cards.includes(history));
    const regular = new Set<Movement>(cycles.flatMap(({ stream, received }) => [...stream.members, ...received]));
    const extra = new Set(cycles.flatMap((cycle) => cycle.extras.flatMap((own) => [own, sourceOfExtra(cycle, own)])));
    return {
      streams: streams.filter(
        ({ members }) => members.filter((member) => regular.has(member)).length * 2 < members.length,
      ),
      ordinary: ordinaryOf(
        history,
        others.filter((other) => !regular.has(other) && !extra.has(other)),
      ),
    };
  });

  project(history: History, lastDay: Day): Projection {
    const ownEvents = perObject((own: History) => this.ownEvents(own, lastDay + BEYOND_DAYS));
    const onCard: CardForecast = (card, after, through) => {
      const { ordinary } = this.ownHabits(card);
      const amounts = ownEvents(card)
        .filter(({ day }) => day > after && day <= through)
        .map(({ amount }) => amount);
      const shopping =
        ordinaryThrough(ordinary, card.lastDay, through) - ordinaryThrough(ordinary, card.lastDay, after);
      return {
        charges: shopping + sumUnits(amounts.filter((amount) => amount < 0n)),
        payments: sumUnits(amounts.filter((amount) => amount > 0n)),
      };
    };
    const events = [
      ...ownEvents(history).filter(({ day }) => day <= lastDay),
      ...this.cycles().flatMap((cycle) => {
        if (cycle.payer === history) return cardPayments(cycle, lastDay, onCard);
        return cycle.cards[0] === history ? cardReceipts(cycle, lastDay, onCard) : [];
      }),
    ].sort((a, b) => a.day - b.day);
    const { ordinary } = this.ownHabits(history);
    const changes: bigint[] = [];
    for (let [day, next, sum] = [history.lastDay + 1, 0, 0n]; day <= lastDay; day++) {
      while (events[next]?.day <= day) sum += events[next++].amount;
      changes.push(sum + ordinaryThrough(ordinary, history.lastDay, day));
    }
    return { events, ordinary, changes };
  }

  private ownEvents(history: History, lastDay: Day): Coming[] {
    const given = this.given(history, lastDay);
    const found = this.ownHabits(history)
      .streams.filter((stream) => !isSavedAlready(stream, given))
      .flatMap((stream) => {
        const { amount, basis } = stream;
        const event = { amount, description: basis[basis.length - 1].payee, rows: basis.map(({ entry }) => entry) };
        return dueDays(stream, history.lastDay, lastDay).map((day): Coming => ({ ...event, day, basis: "recurring" }));
      });
    return [...found, ...given.filter(({ day }) => day > history.lastDay)];
  }
}
