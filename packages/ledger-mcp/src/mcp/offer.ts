import type { Session, Watch } from "../session.js";
import { type Result, tools } from "../tools/index.js";
import { INSTRUCTIONS } from "./instructions.js";
import { pictures } from "./pictures.js";
import { type Prompt, prompts } from "./prompts.js";
import { type ResourceListing, resources } from "./resources.js";
import { listTool, type ToolListing } from "./tool-listing.js";

export interface OfferedTool {
  readonly name: string;
  listing(): ToolListing;
  call(args: Readonly<Record<string, unknown>>, watch: Watch): Promise<Result>;
}

export interface OfferedResource extends ResourceListing {
  read(watch: Watch): string | Promise<string>;
}

/** All that one server has for its client. Nothing in it reads a file before it is called. */
export interface Offer {
  readonly instructions: string;
  readonly tools: readonly OfferedTool[];
  readonly resources: readonly OfferedResource[];
  readonly prompts: readonly Prompt[];
}

/** What is offered on a folder of exports. */
export function folderOffer(session: Session): Offer {
  return {
    instructions: INSTRUCTIONS,
    tools: tools.map((tool) => ({
      name: tool.name,
      listing: () => listTool(tool, session.readOnly),
      call: (args, watch) => session.call(tool, args, watch),
    })),
    resources: [
      ...resources.map((resource): OfferedResource => ({
        ...resource,
        read: (watch) => resource.read(() => session.ledger(watch)),
      })),
      ...pictures,
    ],
    prompts,
  };
}
