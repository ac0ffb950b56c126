import { useRefresh } from "../url/use-refresh";
import { Time } from "../values/time";
import { type Preferences, savePreference, THEMES } from "./preferences";
import { useSite } from "./site";

const SELECT = "rounded bg-panel py-0.5 text-ink";

export function Settings() {
  const { refresh } = useRefresh();
  const { theme, zone, status } = useSite();
  const choose = (name: keyof Preferences, value: string) => {
    savePreference(name, value);
    refresh();
  };
  const localZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

  return (
    <div className="mt-auto flex flex-col gap-1 px-2 pt-3 text-xs text-muted">
      <label className="flex items-center justify-between">
        Times
        <select
          className={SELECT}
          defaultValue={zone === "UTC" ? "UTC" : "local"}
          onChange={({ target }) => choose("zone", target.value === "UTC" ? "UTC" : localZone())}
        >
          <option>UTC</option>
          <option>local</option>
        </select>
      </label>
      <label className="flex items-center justify-between">
        Theme
        <select
          className={SELECT}
          defaultValue={theme}
          onChange={({ target }) => choose("theme", target.value)}
        >
          {THEMES.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <p className="mt-1">Read-only{status?.live ? " · watching" : " · ? for keys"}</p>
      {status?.last_ingest && (
        <p className="*:font-sans *:whitespace-normal">
          Last ingest
          <br />
          <Time iso={status.last_ingest} />
        </p>
      )}
    </div>
  );
}
