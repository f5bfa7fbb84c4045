import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  ProtocolError,
  ProtocolErrorCode,
  ResourceNotFoundError,
  Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { serveStdio as serveEitherEra } from "@modelcontextprotocol/server/stdio";
import { asLedgerError, errorText } from "../failure.js";
import type { Session, Watch } from "../session.js";
import { findAmong } from "../tools/index.js";
import { VERSION } from "../version.js";
import { LineTransport } from "./line-transport.js";
import { folderOffer, type Offer } from "./offer.js";
import { APP_MIME_TYPE, showsPictures } from "./pictures.js";

/** A tool call that has been answered. */
export interface CallRecord {
  readonly tool: string;
  readonly arguments: Readonly<Record<string, unknown>>;
  /** The text block that the client is sent. */
  readonly text: string;
  readonly isError: boolean;
  readonly durationMs: number;
}

export interface ServerOptions {
  readonly onCall?: (call: CallRecord) => void;
}

/** The product's server, ready to `connect` to any transport. It reads no file until it is asked something. */
export function createServer(session: Session, options: ServerOptions = {}): Server {
  return serverOf(folderOffer(session), options);
}

/** Speaks whichever revision of the protocol the client opens with. */
export function serveStdio(offer: Offer): void {
  serveEitherEra(() => serverOf(offer, {}), { transport: new LineTransport(process.stdin, process.stdout) });
}

function serverOf(offer: Offer, { onCall }: ServerOptions): Server {
  const server = new Server(
    { name: "ledger-mcp", version: VERSION },
    { capabilities: { tools: {}, resources: {}, prompts: {} }, instructions: offer.instructions },
  );
  serveTools(server, offer, onCall);
  serveResources(server, offer);
  servePrompts(server, offer);
  return server;
}

function serveTools(server: Server, { tools }: Offer, onCall: ServerOptions["onCall"]): void {
  server.setRequestHandler("tools/list", () => ({ tools: tools.map((tool) => tool.listing()) }));
  server.setRequestHandler("tools/call", async ({ params }, { mcpReq: request }): Promise<CallToolResult> => {
    const { name, arguments: args = {} } = params;
    const startedAt = performance.now();
    const textBlock = (text: string, isError: boolean): CallToolResult["content"] => {
      onCall?.({ tool: name, arguments: args, text, isError, durationMs: performance.now() - startedAt });
      return [{ type: "text", text }];
    };
    let result;
    try {
      result = await findAmong(tools, name).call(args, watchOf(request));
    } catch (error) {
      request.signal.throwIfAborted();
      // No structuredContent: a client would check it against the output schema and throw.
      return { content: textBlock(errorText(asLedgerError(error)), true), isError: true };
    }
    return { content: textBlock(JSON.stringify(result), false), structuredContent: result };
  });
}

function serveResources(server: Server, { resources }: Offer): void {
  // A picture is half a megabyte of script, which a client that cannot show it might hand to its model.
  const forModels = resources.filter(({ mimeType }) => mimeType !== APP_MIME_TYPE);
  server.setRequestHandler("resources/list", (_, { mcpReq: { envelope } }) => {
    const { [CLIENT_CAPABILITIES_META_KEY]: capabilities = server.getClientCapabilities() }: Record<string, unknown> =
      envelope ?? {};
    const listed = showsPictures(capabilities) ? resources : forModels;
    return { resources: listed.map(({ uri, name, description, mimeType }) => ({ uri, name, description, mimeType })) };
  });
  server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: [] }));
  server.setRequestHandler("resources/read", async ({ params: { uri } }, { mcpReq: request }) => {
    const resource = resources.find((candidate) => candidate.uri === uri);
    if (!resource)
      throw new ResourceNotFoundError(uri, `The resources are ${forModels.map(({ uri }) => uri).join(", ")}.`);
    try {
      return { contents: [{ uri, mimeType: resource.mimeType, text: await resource.read(watchOf(request)) }] };
    } catch (error) {
      request.signal.throwIfAborted();
      const failure = asLedgerError(error);
      throw new ProtocolError(
        ProtocolErrorCode.InternalError,
        `${failure.message} ${failure.nextStep}`,
        failure.toJSON(),
      );
    }
  });
}

function servePrompts(server: Server, { prompts }: Offer): void {
  server.setRequestHandler("prompts/list", () => ({
    prompts: prompts.map(({ name, title, description, arguments: args }) => ({
      name,
      title,
      description,
      arguments: [...args],
    })),
  }));
  server.setRequestHandler("prompts/get", ({ params: { name, arguments: args = {} } }) => {
    const prompt = prompts.find((candidate) => candidate.name === name);
    if (!prompt)
      throw new ProtocolError(
        ProtocolErrorCode.InvalidParams,
        `The prompts are ${prompts.map(({ name }) => name).join(", ")}.`,
      );
    const missing = prompt.arguments.find((argument) => argument.required && !args[argument.name]);
    if (missing)
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `${name} needs ${missing.name}: ${missing.description}`);
    return {
      description: prompt.description,
      messages: [{ role: "user", content: { type: "text", text: prompt.text(args) } }],
    };
  });
}

function watchOf(request: ServerContext["mcpReq"]): Watch {
  const progressToken = request._meta?.progressToken;
  let reported = 0;
  return {
    signal: request.signal,
    onProgress(progress, total) {
      // Progress must only ever rise, and a save that is tried again reads the folder again.
      if (progressToken === undefined || progress <= reported) return;
      reported = progress;
      const params = { progressToken, progress, total, message: `Read ${progress} of ${total} files` };
      // A client that has gone needs no progress.
      request.notify({ method: "notifications/progress", params }).catch(() => undefined);
    },
  };
}
