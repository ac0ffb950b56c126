export function UsageNotes({ hasPeriod }: { hasPeriod: boolean }) {
  return (
    <div className="flex flex-col gap-1 text-muted">
      {hasPeriod && (
        <p>
          Actions are counted within the period. A slice or run that is in the period is counted
          under every name that it used, at any time.
        </p>
      )}
      <p>
        The three kinds of record can describe the same call, so they are not added together. Denied
        attempts are counted too. Select a row to draw it alone.
      </p>
      <p>
        There are no rates. What went unrecorded cannot be counted, so no whole is known to divide
        by, and one piece of work is not like another.
      </p>
    </div>
  );
}
