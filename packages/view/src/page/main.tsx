import type { ReportData } from "@ledger-mcp/core";
import { render } from "preact";
import { Report } from "./report.js";
import { formatRange } from "./format.js";

const report: ReportData = JSON.parse(document.getElementById("report")?.textContent ?? "");
document.title = `Ledger report: ${formatRange(report.from, report.to)}`;
render(<Report report={report} />, document.getElementById("page") ?? document.body);
