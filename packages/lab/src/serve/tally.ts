import type { CallSummary, Totals } from "./events.js";

/** Totals of any number of calls, without keeping them. */
export class Tally {
  private calls = 0;
  private failed = 0;
  private bytes = 0;
  private readonly callsByLatency = new Map<number, number>();

  add({ error, bytes, latencyMs }: CallSummary): void {
    this.calls++;
    if (error !== null) this.failed++;
    this.bytes += bytes;
    this.callsByLatency.set(latencyMs, (this.callsByLatency.get(latencyMs) ?? 0) + 1);
  }

  totals(): Totals {
    const { calls, failed, bytes } = this;
    let passed = 0;
    const middle = [...this.callsByLatency]
      .sort(([a], [b]) => a - b)
      .find(([, count]) => (passed += count) > calls / 2);
    return { calls, failed, bytes, medianMs: middle?.[0] ?? 0 };
  }
}
