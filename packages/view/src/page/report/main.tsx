import type { ReportData } from "@ledger-mcp/core";
import { render } from "preact";
import { formatRange, parseShown } from "../parts/format.js";
import { Report } from "./report.js";

const report = parseShown<ReportData>(document.getElementById("report")?.textContent ?? "");
document.title = `Ledger report: ${formatRange(report.from, report.to)}`;
render(<Report report={report} />, document.getElementById("page") ?? document.body);
