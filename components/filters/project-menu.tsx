import { useSite } from "../shell/site";
import { Menu } from "../ui/menu";
import { useFilters, useNavigation } from "../url/navigation";

export function ProjectMenu() {
  const { filter } = useNavigation();
  const projects = useSite().status?.projects ?? [];
  const current = useFilters().get("project") || undefined;
  return (
    <Menu label={`Project: ${current ?? "all"}`} isOn={current !== undefined}>
      {[undefined, ...projects].map((project) => (
        <button
          key={project ?? ""}
          type="button"
          aria-pressed={project === current}
          className="menu-item wrap-anywhere aria-pressed:font-medium aria-pressed:text-accent"
          onClick={() => filter({ project })}
        >
          {project ?? "All projects"}
        </button>
      ))}
    </Menu>
  );
}
