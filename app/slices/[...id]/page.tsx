import { ask } from "@/app/ask";
import { idAsTitle, viewPage } from "@/app/view-page";
import { Chain } from "@/components/slices/chain";
import { Related } from "@/components/slices/related";
import { Routing } from "@/components/slices/routing";
import { SliceFacts } from "@/components/slices/slice-facts";
import { SliceHeader } from "@/components/slices/slice-header";
import { single } from "@/components/url/query";
import { admissions } from "@/lib/views/admissions/admissions";
import { evaluations } from "@/lib/views/evaluations/evaluations";
import { routes } from "@/lib/views/routes/routes";
import { slice as sliceView } from "@/lib/views/slices/slice";
import { sliceTabs } from "./tabs";

export const generateMetadata = idAsTitle;

export default viewPage((query) => {
  const slice = ask(sliceView, query);
  const scope = { slice: slice.id, project: slice.project };
  const counts = {
    routes: ask(routes, { ...scope, limit: "1" }).total,
    admissions: ask(admissions, { ...scope, limit: "1" }).total,
    evaluations: ask(evaluations, { ...scope, limit: "1" }).total,
  };
  return (
    <>
      <SliceHeader slice={slice} />
      <SliceFacts slice={slice} />
      <Chain chain={slice.chain} />
      {sliceTabs(slice, single(query.tab), { ...query, ...scope })}
      <Routing slice={slice} />
      <Related slice={slice} counts={counts} />
    </>
  );
});
