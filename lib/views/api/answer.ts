import { limitMessage, LIMITS } from "@/lib/model/limits";
import { badParameter } from "../core/filters";
import { goesBack } from "../core/list";
import type { Reader } from "../core/reader";
import { hasPages, type View, ViewError } from "../core/view";
import { VIEWS } from "../registry";
import { reportOf } from "../report/report";
import { reportFilter } from "../report/subjects";
import { allPages, csvBody, jsonBody } from "./bodies";
import { openApiDocument } from "./openapi";

const JSON_TYPE = "application/json; charset=utf-8";

export interface Answer {
  type: string;
  /** Set for what a browser should save. It never holds text from a record. */
  filename?: string;
  /** The whole body, or its parts as they are read. */
  body: string | Generator<string>;
}

/** Answers a path and query under `/api`, such as `usage?by=tool`. Throws a `ViewError`. */
export function answer(reader: Reader, target: string): Answer {
  if (target.length > LIMITS.query_size.most) {
    throw badParameter("query", limitMessage("query_size"));
  }
  const [path = "", ...query] = target.split("?");
  const parameters = new URLSearchParams(query.join("?"));

  if (path === "openapi.json") return { type: JSON_TYPE, body: JSON.stringify(openApiDocument()) };
  if (path === "report") {
    refuseUnknown(parameters, Object.keys(reportFilter.shape));
    const body = reportOf(reader, parameters);
    return { type: "text/html; charset=utf-8", filename: "evidence-report.html", body };
  }

  const { view, id } = route(path);
  refuseUnknown(parameters, [...Object.keys(view.filter.shape), "format"]);
  // No URL can have `.` or `..` in its path, so `-` there stands for the `id` of the query.
  const isInQuery = id === "-" && Boolean(parameters.get("id"));
  if (id !== undefined && !isInQuery) parameters.set("id", id);
  return answerView(reader, view, parameters);
}

function answerView(reader: Reader, view: View, parameters: URLSearchParams): Answer {
  const format = parameters.get("format") || "json";
  if (format !== "json" && format !== "csv") throw badParameter("format", "must be json or csv");
  const wantsAll = (parameters.get("limit") || (format === "csv" ? "all" : "")) === "all";
  if (wantsAll) parameters.delete("limit");

  // Asked at once even if more follows, so that a bad question fails before anything is sent.
  const first = reader.ask(view, parameters);
  const streams = wantsAll && hasPages(view);
  if (streams) refuseWindow(parameters);
  const pages = streams ? reader.steadily((steady) => allPages(steady, view, parameters)) : [first];
  if (format === "json") {
    return { type: JSON_TYPE, body: streams ? jsonBody(pages) : JSON.stringify(first) };
  }
  const filename = `${view.path.split("/")[0]}.csv`;
  return { type: "text/csv; charset=utf-8", filename, body: csvBody(view, pages) };
}

/** These start a page some way before a place, and a whole list does not say how far. */
function refuseWindow(parameters: URLSearchParams): void {
  const cursor = parameters.get("cursor");
  if (cursor && goesBack(cursor)) {
    throw badParameter("cursor", "goes back, so needs a numeric limit");
  }
  if (parameters.get("around")) throw badParameter("around", "needs a numeric limit");
}

function route(path: string): { view: View; id?: string } {
  const [name, ...rest] = path.split("/");
  const id = rest.join("/");
  const view = VIEWS.find((each) => each.path === (id === "" ? name : `${name}/{id}`));
  if (!view) throw new ViewError("not_found", `there is no view at ${JSON.stringify(path)}`);
  return id === "" ? { view } : { view, id: decoded(id) };
}

/** An id that is not valid percent-encoding can only be meant as it stands. */
export function decoded(id: string): string {
  try {
    return decodeURIComponent(id);
  } catch {
    return id;
  }
}

function refuseUnknown(parameters: URLSearchParams, known: string[]): void {
  const unknown = [...parameters.keys()].find((name) => !known.includes(name));
  if (unknown !== undefined) throw badParameter(unknown, `is not one of ${known.join(", ")}`);
}
