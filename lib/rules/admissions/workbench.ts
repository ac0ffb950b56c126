import type { Cell } from "@/lib/model/cell";
import { broken, cannotTell } from "../rule";
import { admissionRule } from "./admission-rule";
import { type Demand, demandFields, meets } from "./compare";
import { legacyMode } from "./legacy";
import { WORKBENCH_KINDS } from "./parts";

const isProductInput = (admission: Cell) =>
  admission.at("input_source").shown.startsWith("product");

function productMode(admission: Cell): string | undefined {
  const intent = admission.at("intent").text;
  if (intent === "ask") return "plan";
  if (intent === "review") return "read";
  const mayWrite = admission.at("authority").text === "workspace_write";
  return intent === "change" && mayWrite ? "edit" : undefined;
}

export const modeAuthorityCeiling = admissionRule({
  id: "mode-authority-ceiling",
  description:
    "Mode edit needs workspace_write. For product input, the intent and authority settle the mode.",
  kinds: WORKBENCH_KINDS,
  check(admission, { root }) {
    const mode = admission.at("mode");
    const [ranIn, authority] = [root.at("mode"), admission.at("authority")];
    const exceeds = legacyMode(ranIn.value) === "edit" && legacyMode(mode.value) !== "edit";
    if (exceeds && authority.text === "read_only") {
      return broken("The run is in mode edit, and was admitted as read_only.", ranIn, authority);
    }
    if (!mode.exists) return cannotTell("The admission states no mode.", mode);
    const demands: Demand[] = [];
    if (legacyMode(mode.value) === "edit") {
      demands.push({ cell: authority, equals: "workspace_write" });
    }
    const settled = isProductInput(admission) ? productMode(admission) : undefined;
    if (settled) demands.push({ cell: mode, equals: settled });
    if (demands.length === 0) return undefined;
    return meets(`With intent ${admission.at("intent").shown} in mode ${mode.shown}`, demands);
  },
});

const LIMITED = "change_intent_limited_by_read_only_authority";

export const downgradeKeepsAuthority = admissionRule({
  id: "downgrade-keeps-authority",
  description:
    "A change asked for under read_only stays read_only, runs in mode read, and is degraded with its reason.",
  kinds: WORKBENCH_KINDS,
  check(admission) {
    const why = admission.at("why");
    const isLimitedChange =
      admission.at("intent").text === "change" && admission.at("authority").text === "read_only";
    if (!isLimitedChange && !why.texts.includes(LIMITED)) return undefined;
    return meets("For a change under read_only", [
      ...demandFields(admission, { authority: "read_only", mode: "read", status: "degraded" }),
      { cell: why, includes: LIMITED },
    ]);
  },
});

export const aliasHasReceipt = admissionRule({
  id: "alias-has-receipt",
  description: "Legacy input carries a receipt with the admission's mode, intent and authority.",
  kinds: WORKBENCH_KINDS,
  check(admission) {
    const input = admission.at("input_source");
    if (input.text !== "legacy_machine") return undefined;
    const receipt = admission.at("diagnostics.compatibility");
    if (!receipt.filled) return broken("The legacy input has no receipt.", input, receipt);
    const expected = {
      value: legacyMode(admission.at("mode").value),
      intent: admission.at("intent").shown,
      authority: admission.at("authority").shown,
    };
    return meets(`For legacy input in mode ${expected.value}`, demandFields(receipt, expected));
  },
});

export const transportConsistent = admissionRule({
  id: "transport-consistent",
  description:
    "Only native_structured has provider continuity, the last reason names the provider path, and a direct chat from the product is one_shot.",
  kinds: WORKBENCH_KINDS,
  check(admission) {
    const diagnostics = admission.at("diagnostics");
    const transport = diagnostics.at("execution_transport");
    const path = diagnostics.at("provider_path");
    if (!transport.text || !path.text) {
      return cannotTell("The transport or the provider path is not stated.", transport, path);
    }
    const why = admission.at("why");
    const demands: Demand[] = [
      {
        cell: diagnostics.at("provider_native_continuity"),
        equals: transport.text === "native_structured",
      },
      { cell: why.items.at(-1) ?? why, equals: `admitted_provider_path:${path.text}` },
    ];
    const kind = admission.at("kind");
    if (admission.at("input_source").text === "product" && kind.text === "direct_chat") {
      demands.push({ cell: transport, equals: "one_shot" });
    }
    return meets(`For a ${kind.shown} over ${transport.text}`, demands);
  },
});
