import { expect, test } from "vitest";
import { workWorld } from "../src/client/work-world.js";
import { clientOf, labForTest } from "./support.js";
import { soon, watch } from "./watching.js";

test("the grade stays on one client until another is chosen, also through a reload", async () => {
  const lab = await labForTest();
  const { page, tools } = await watch(lab);
  const scores = () => page.locator(".score dd:not(.detail)").allTextContents();
  const [perfect, none] = [["100.0%", "100.0%", "100.0%", "0", "32 / 32"], Array(5).fill("–")];
  const worker = await clientOf(lab, "worker");
  await workWorld(worker.call, "reference");
  await soon(scores).toEqual(perfect);
  await (await clientOf(lab, "idler")).call("recurring", {});
  await soon(async () => (await tools())[0]).toBe("recurring");
  expect(await scores()).toEqual(perfect);

  await page.getByRole("button", { name: /idler/ }).dblclick();
  await worker.call("balances", {});
  await page.reload();
  await soon(tools).toEqual(["recurring"]);
  expect(await scores()).toEqual(none);
  await page.getByLabel("Only this client").uncheck();
  await soon(async () => (await tools())[0]).toBe("balances");
  expect(await page.locator(".caption strong").textContent()).toBe("idler");
});

test("wrong, flagged and missed matches are grouped by cause, each beside the true answer", async () => {
  const lab = await labForTest();
  const { page } = await watch(lab);
  const { call } = await clientOf(lab);
  const matchesOf = async (outcome) => (await call("match", { file: "invoices.csv", outcome })).matches;
  const [[a, b], [late], [unpaid]] = await Promise.all(["exact", "timing", "unpaid"].map(matchesOf));
  const decision = ({ entries }, { transactions }, outcome) => ({
    entries: [entries[0].id],
    transactions: [transactions[0].id],
    outcome,
    reason: "It looked so.",
  });
  const decisions = [decision(a, b, "exact"), decision(late, late, "ambiguous")];
  await call("match", { file: "invoices.csv", decisions, save: true });
  await page.getByRole("button", { name: /Mistakes \(/ }).click();

  async function shown(cause, { entries: [{ reference, party }] }) {
    const group = page.locator(".cause", { has: page.locator(`summary strong:text-is("${cause}")`) });
    await group.locator("summary").click();
    const item = group.locator("article", { hasText: `${reference} ${party}` });
    const [summary, saved, truth] = await Promise.all(
      [group.locator("summary"), item.locator(".saved"), item.locator(".truth")].map((part) => part.innerText()),
    );
    return { summary, saved, truth };
  }
  const amountOf = ({ transactions }) => transactions[0].amount;
  const wrong = await shown("exact", a);
  expect(wrong.summary).toMatch(/1 wrong, \d+ missed/);
  expect(wrong.saved).toContain(amountOf(b));
  expect(wrong.saved).toContain("It looked so.");
  for (const part of [a.transactions[0].date, b.entries[0].reference]) expect(wrong.truth).toContain(part);
  const flagged = await shown("timing", late);
  expect(flagged.saved).toMatch(/flagged\s+ambiguous/);
  expect(flagged.truth).toMatch(new RegExp(`timing[^]*${late.transactions[0].date}`));
  const missed = await shown("unpaid", unpaid);
  expect(missed.saved).toMatch(/missed\s+No decision/);
  expect(missed.truth).toContain(unpaid.entries[0].amount);
});
