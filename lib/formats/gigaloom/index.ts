import type { Producer } from "../core/kind";
import { admissionResult } from "./admission-result";
import { capabilityAdmission } from "./capability-admission";
import { capabilityManifest, productInventory } from "./capability-manifest";
import { compatibilityReceipt } from "./compatibility-receipt";
import { receiptFixture } from "./receipt-fixture";
import { workbenchAdmission } from "./workbench-admission";
import { runRecord, workbenchRun } from "./workbench-run";

export const gigaloom = {
  kinds: [
    capabilityAdmission,
    admissionResult,
    workbenchAdmission,
    workbenchRun,
    compatibilityReceipt,
    receiptFixture,
    capabilityManifest,
  ],
  containers: [runRecord, productInventory],
} satisfies Producer;
