// The one module that imports the MCP SDK.
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { RequestHandlerExtra } from "@modelcontextprotocol/sdk/shared/protocol.js";
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  McpError,
  ReadResourceRequestSchema,
  type ServerNotification,
  type ServerRequest,
} from "@modelcontextprotocol/sdk/types.js";
import { asLedgerError, errorText } from "../failure.js";
import type { Session, Watch } from "../session.js";
import { findTool, tools } from "../tools/index.js";
import { VERSION } from "../version.js";
import { INSTRUCTIONS } from "./instructions.js";
import { prompts } from "./prompts.js";
import { resources } from "./resources.js";
import { listTool } from "./tool-listing.js";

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

const RESOURCE_NOT_FOUND = -32002;

/** The product's server, ready to `connect` to any transport. It reads no file until it is asked something. */
export function createServer(session: Session, { onCall }: ServerOptions = {}): Server {
  const server = new Server(
    { name: "ledger-mcp", version: VERSION },
    { capabilities: { tools: {}, resources: {}, prompts: {} }, instructions: INSTRUCTIONS },
  );
  serveTools(server, session, onCall);
  serveResources(server, session);
  servePrompts(server);
  return server;
}

export async function serveStdio(session: Session): Promise<void> {
  await createServer(session).connect(new StdioServerTransport());
}

function serveTools(server: Server, session: Session, onCall: ServerOptions["onCall"]): void {
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: tools.map((tool) => listTool(tool, session.readOnly)),
  }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, request): Promise<CallToolResult> => {
    const { name, arguments: args = {} } = params;
    const startedAt = performance.now();
    const textBlock = (text: string, isError: boolean): CallToolResult["content"] => {
      onCall?.({ tool: name, arguments: args, text, isError, durationMs: performance.now() - startedAt });
      return [{ type: "text", text }];
    };
    let result;
    try {
      result = await session.call(findTool(name), args, watchOf(request));
    } catch (error) {
      request.signal.throwIfAborted();
      // No structuredContent: a client would check it against the output schema and throw.
      return { content: textBlock(errorText(asLedgerError(error)), true), isError: true };
    }
    return { content: textBlock(JSON.stringify(result), false), structuredContent: result };
  });
}

function serveResources(server: Server, session: Session): void {
  server.setRequestHandler(ListResourcesRequestSchema, () => ({
    resources: resources.map(({ uri, name, description, mimeType }) => ({ uri, name, description, mimeType })),
  }));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({ resourceTemplates: [] }));
  server.setRequestHandler(ReadResourceRequestSchema, async ({ params: { uri } }, request) => {
    const resource = resources.find((candidate) => candidate.uri === uri);
    if (!resource)
      throw new McpError(RESOURCE_NOT_FOUND, `The resources are ${resources.map(({ uri }) => uri).join(", ")}.`);
    try {
      const text = await resource.read(() => session.ledger(watchOf(request)));
      return { contents: [{ uri, mimeType: resource.mimeType, text }] };
    } catch (error) {
      request.signal.throwIfAborted();
      const failure = asLedgerError(error);
      throw new McpError(ErrorCode.InternalError, `${failure.message} ${failure.nextStep}`, failure.toJSON());
    }
  });
}

function servePrompts(server: Server): void {
  server.setRequestHandler(ListPromptsRequestSchema, () => ({
    prompts: prompts.map(({ name, title, description, arguments: args }) => ({
      name,
      title,
      description,
      arguments: [...args],
    })),
  }));
  server.setRequestHandler(GetPromptRequestSchema, ({ params: { name, arguments: args = {} } }) => {
    const prompt = prompts.find((candidate) => candidate.name === name);
    if (!prompt)
      throw new McpError(ErrorCode.InvalidParams, `The prompts are ${prompts.map(({ name }) => name).join(", ")}.`);
    const missing = prompt.arguments.find((argument) => argument.required && !args[argument.name]);
    if (missing) throw new McpError(ErrorCode.InvalidParams, `${name} needs ${missing.name}: ${missing.description}`);
    return {
      description: prompt.description,
      messages: [{ role: "user", content: { type: "text", text: prompt.text(args) } }],
    };
  });
}

function watchOf(request: RequestHandlerExtra<ServerRequest, ServerNotification>): Watch {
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
      request.sendNotification({ method: "notifications/progress", params }).catch(() => undefined);
    },
  };
}
