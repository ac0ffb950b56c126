import { LEGACY_TRANSPORTS } from "@/lib/model/admission";
import { listAt, textAt } from "@/lib/model/cell-fields";
import { reported, unavailable } from "@/lib/model/field";
import type { StoredRecord } from "@/lib/model/record";
import type { Project } from "../decision-rule";
import { decisionOf, hasRequest, inputsOf, isWorkbench } from "./parts";
import { expectedAdmission } from "./policy";
import { vocabulariesOf } from "./vocabulary";

const NO_REQUEST = unavailable("The record does not carry its request.");

/** What was asked for. A Workbench admission spells its transport the legacy way. */
export function requestOf(record: StoredRecord) {
  if (hasRequest(record)) {
    const request = record.root.at("request");
    return {
      intent: textAt(request.at("intent")),
      authority: textAt(request.at("authority")),
      transports: listAt(request.at("required_transports")),
      tools: listAt(request.at("required_tools")),
    };
  }
  if (!isWorkbench(record)) {
    return { intent: NO_REQUEST, authority: NO_REQUEST, transports: NO_REQUEST, tools: NO_REQUEST };
  }
  const admission = decisionOf(record);
  const transport = admission.at("diagnostics.execution_transport");
  const mapped = LEGACY_TRANSPORTS.get(transport.shown);
  return {
    intent: textAt(admission.at("intent")),
    authority: textAt(admission.at("authority")),
    transports: mapped ? reported([mapped], [transport.cite]) : listAt(transport),
    tools: unavailable("A Workbench admission does not record tools."),
  };
}

/** What the policy gives, where the record carries its request and evidence. */
export function expectationOf(record: StoredRecord, project: Project) {
  const inputs = inputsOf(record);
  return inputs && expectedAdmission(inputs, vocabulariesOf(project));
}
