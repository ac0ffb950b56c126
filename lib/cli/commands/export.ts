import { answer } from "@/lib/views/api/answer";
import { hasPages } from "@/lib/views/core/view";
import { VIEWS } from "@/lib/views/registry";
import { print } from "../output";
import { withReader } from "../reader";

export function run(view: string, options: { db: string; format?: string }): Promise<void> {
  const [path = "", ...query] = view.replace(/^\/?(api\/)?/, "").split("?");
  const parameters = new URLSearchParams(query.join("?"));
  if (options.format) parameters.set("format", options.format);
  const isList = VIEWS.some(
    (each) => [each.path, `${each.path}/`].includes(path) && hasPages(each),
  );
  if (isList && !parameters.get("limit")) parameters.set("limit", "all");

  return withReader(options.db, async (reader) => {
    const { type, body } = answer(reader, `${path}?${parameters}`);
    await print(body);
    if (type.includes("json")) await print("\n");
  });
}
