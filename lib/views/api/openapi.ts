import { z } from "zod";
import { version } from "@/package.json";
import type { View } from "../core/view";
import { VIEWS } from "../registry";
import { reportFilter } from "../report/subjects";

const errorSchema = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

const FORMAT = { name: "format", in: "query", schema: { enum: ["json", "csv"], default: "json" } };

/** Describes every route, from the zod types that parse its filter and type its result. */
export function openApiDocument() {
  const schemas: Record<string, unknown> = {};
  const json = (schema: z.ZodType) => {
    const text = JSON.stringify(z.toJSONSchema(schema));
    const { $schema, $defs, ...own } = JSON.parse(
      text.replaceAll("#/$defs/", "#/components/schemas/"),
    );
    Object.assign(schemas, $defs);
    return { "application/json": { schema: own as object } };
  };
  const failure = (description: string) => ({ description, content: json(errorSchema) });
  const get = (summary: string, parameters: object[], content: object) => ({
    get: {
      summary,
      parameters,
      responses: {
        200: { description: summary, content },
        400: failure("A parameter is unknown or not valid."),
        401: failure("The server requires its token."),
        404: failure("Nothing has this id."),
      },
    },
  });
  const routeOf = (view: View) => {
    const content = { ...json(view.result), "text/csv": { schema: { type: "string" } } };
    return [
      `/api/${view.path}`,
      get(view.summary, [...parametersOf(view.filter), FORMAT], content),
    ];
  };

  return {
    openapi: "3.1.0",
    info: { title: "Resource Observatory", version, license: { name: "Apache-2.0" } },
    paths: {
      ...Object.fromEntries(VIEWS.map(routeOf)),
      "/api/report": get("One self-contained evidence report.", parametersOf(reportFilter), {
        "text/html": { schema: { type: "string" } },
      }),
      "/api/openapi.json": get("This description.", [], json(z.looseObject({}))),
    } as Record<string, ReturnType<typeof get>>,
    components: { schemas, securitySchemes: { token: { type: "http", scheme: "bearer" } } },
    security: [{}, { token: [] }],
  };
}

function parametersOf(filter: z.ZodObject) {
  const { properties = {}, required = [] } = z.toJSONSchema(filter, { io: "input" });
  return Object.entries(properties).map(([name, property]) => {
    const { description, ...own } = property as z.core.JSONSchema.BaseSchema;
    const schema = name === "limit" ? { anyOf: [own, { const: "all" }] } : own;
    const place = name === "id" ? "path" : "query";
    return { name, in: place, required: required.includes(name), description, schema };
  });
}
