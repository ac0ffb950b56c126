import { actions } from "./actions/actions";
import { minimap } from "./actions/minimap";
import { timeline } from "./actions/timeline";
import { admission } from "./admissions/admission";
import { admissions } from "./admissions/admissions";
import { receipts } from "./admissions/receipts";
import { vocabularies } from "./admissions/vocabularies";
import type { View } from "./core/view";
import { evaluation } from "./evaluations/evaluation";
import { evaluations } from "./evaluations/evaluations";
import { evaluationMatrix } from "./evaluations/matrix";
import { findings } from "./findings/findings";
import { rules } from "./findings/rules";
import { overview } from "./overview";
import { record } from "./records/record";
import { records } from "./records/records";
import { sources } from "./records/sources";
import { route } from "./routes/route";
import { routes } from "./routes/routes";
import { run } from "./runs/run";
import { runs } from "./runs/runs";
import { search } from "./search/search";
import { evidence } from "./slices/evidence";
import { slice } from "./slices/slice";
import { slices } from "./slices/slices";
import { status } from "./status";
import { days } from "./usage/days";
import { usage } from "./usage/usage";

/** Each of these is a route of the API, and a VIEW of `observatory export`. */
export const VIEWS: View[] = [
  overview,
  slices,
  slice,
  actions,
  timeline,
  minimap,
  usage,
  days,
  evidence,
  findings,
  rules,
  runs,
  run,
  routes,
  route,
  admissions,
  admission,
  receipts,
  vocabularies,
  evaluations,
  evaluation,
  evaluationMatrix,
  records,
  record,
  sources,
  search,
  status,
];
