import { folderOffer, type Offer, type OfferedResource } from "../mcp/offer.js";
import { listTool } from "../mcp/tool-listing.js";
import type * as Engine from "./engine.js";
import { BESIDE_FOLDER, BQL_GUIDE, LEDGER_INSTRUCTIONS } from "./guide.js";
import type { Call, Sources } from "./call.js";
import { ledgerTools } from "./tools.js";

function ledgerResources(sources: Sources): OfferedResource[] {
  const resource = (
    name: string,
    mimeType: string,
    description: string,
    text: (engine: typeof Engine, call: Call) => string,
  ): OfferedResource => ({
    uri: `beanie://${name}`,
    name,
    description,
    mimeType,
    read: async (watch) => text(await import("./engine.js"), { ...sources, maxResultBytes: Infinity, watch }),
  });
  return [
    resource("accounts", "text/plain", "The ledger's accounts, one to a line.", (engine, call) =>
      engine.allAccounts(call).join("\n"),
    ),
    resource("tables", "text/plain", "BQL's tables, one to a line.", (engine) => engine.TABLE_NAMES.join("\n")),
    resource("prices", "application/json", "What list_prices gives.", (engine, call) =>
      JSON.stringify(engine.listPrices(call, { offset: 0 })),
    ),
    resource("context", "application/json", "What ledger_info gives.", (engine, call) =>
      JSON.stringify(engine.ledgerInfo(call)),
    ),
    resource("bql-guide", "text/markdown", "For agents: how to write BQL, with examples.", () => BQL_GUIDE),
  ];
}

/** All that is offered on a folder, a Beancount ledger, or both. */
export function offerOf(sources: Sources): Offer {
  const { ledger, session } = sources;
  const base = session
    ? folderOffer(session)
    : { instructions: LEDGER_INSTRUCTIONS, tools: [], resources: [], prompts: [] };
  const tools = ledgerTools(ledger !== null, session !== null).map((tool): Offer["tools"][number] => ({
    name: tool.name,
    listing: () => listTool(tool, true),
    call: (args, watch) => tool.run(args, { ...sources, watch }),
  }));
  return {
    ...base,
    instructions: ledger && session ? `${base.instructions}\n\n${BESIDE_FOLDER}` : base.instructions,
    tools: [...base.tools, ...tools],
    resources: [...base.resources, ...(ledger ? ledgerResources(sources) : [])],
  };
}
