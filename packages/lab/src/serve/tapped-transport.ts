import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import {
  CancelledNotificationSchema,
  isJSONRPCRequest,
  type JSONRPCMessage,
  type JSONRPCRequest,
  type RequestId,
} from "@modelcontextprotocol/sdk/types.js";
import { answered, asked, type Exchange, isHousekeeping } from "./exchange.js";

/** Reports each request with its answer. Listening here also catches those that the SDK turns down before any tool. */
export class TappedTransport extends StreamableHTTPServerTransport {
  /** Why the latest request that got an HTTP error got it. */
  lastComplaint = "";
  private readonly waiting = new Map<RequestId, { readonly request: JSONRPCRequest; readonly startedAt: number }>();
  private readonly report: (exchange: Exchange) => void;

  constructor(sessionId: string, report: (exchange: Exchange) => void) {
    super({ sessionIdGenerator: () => sessionId });
    this.report = report;
    // A server that connects keeps these handlers, and calls them before its own.
    this.onerror = ({ message }) => void (this.lastComplaint = message);
    this.onmessage = (message) => {
      if (isJSONRPCRequest(message)) this.waiting.set(message.id, { request: message, startedAt: performance.now() });
      const cancelled = CancelledNotificationSchema.safeParse(message).data?.params.requestId;
      if (cancelled !== undefined) this.finish(cancelled, { result: "", error: "The client cancelled this call." });
    };
  }

  override send(message: JSONRPCMessage, options?: { relatedRequestId?: RequestId }): Promise<void> {
    if (!("method" in message) && message.id !== undefined) this.finish(message.id, answered(message));
    return super.send(message, options);
  }

  private finish(id: RequestId, answer: Pick<Exchange, "result" | "error">): void {
    const call = this.waiting.get(id);
    this.waiting.delete(id);
    if (!call || (answer.error === null && isHousekeeping(call.request))) return;
    this.report({ ...asked(call.request), ...answer, durationMs: performance.now() - call.startedAt });
  }
}
