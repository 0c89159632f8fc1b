// Approving many at once. The list never changes by itself, so what is approved is what its reader saw.
import { useEffect, useRef, useState } from "react";

const { act, ask, useDraft, useSettled, Press } = props;
const MOST_UNTICKED = 500;
const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

function totalOf(rows) {
  const paid = rows.filter(({ minor }) => minor);
  const sums = [...new Map(paid.map(({ currency, digits }) => [currency, digits]))].map(([currency, digits]) => {
    const minor = paid.reduce((sum, row) => sum + (row.currency === currency ? row.minor : 0), 0);
    const style = { style: "currency", currency, minimumFractionDigits: digits, maximumFractionDigits: digits };
    return (minor / 10 ** digits).toLocaleString("en", style);
  });
  const exchanges = rows.filter(({ isExchange }) => isExchange).length;
  return [...sums, ...(exchanges ? [counted(exchanges, "exchange")] : [])].join(" + ");
}

const Listed = ({ row, open, tick, children }) => (
  <li data-plain={row.id}>
    {tick}
    <div>
      <p>
        <strong>Order {row.orderId}</strong>{" "}
        <button type="button" className="link" onClick={() => open(row.id)}>{row.id}</button>{" "}
        <span className="quiet">{row.customer}</span>
      </p>
      {children}
    </div>
    <p className="gives">
      <strong>{row.gives}</strong>
      {tick && <small className="quiet">{row.when}</small>}
    </p>
  </li>
);

function Outcome({ rows, outcome: { approved, skipped }, open }) {
  const [done, left] = [rows.filter(({ id }) => approved.includes(id)), rows.filter(({ id }) => id in skipped)];
  return (
    <>
      <p role="status" className={`callout ${left.length ? "careful" : "good"}`}>
        {done.length ? `Approved ${counted(done.length, "case")}: ${totalOf(done)}.` : "Nothing was approved."}
        {left.length > 0 && ` Skipped ${counted(left.length, "case")}.`}
      </p>
      {[["Skipped", left], ["Approved", done]].filter(([, these]) => these.length).map(([title, these]) => (
        <section key={title} aria-label={title}>
          <h3>{title}</h3>
          <ul>
            {these.map((row) => (
              <Listed key={row.id} row={row} open={open}>
                <p className={row.id in skipped ? "late" : ""}>{skipped[row.id] ?? row.what}</p>
              </Listed>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}

props.PlainCases = function PlainCases({ open }) {
  const [list, setList] = useState({});
  const [outcome, setOutcome] = useState();
  const [busy, setBusy] = useState(false);
  // A look at a card, or a reload, must neither tick a case again nor lose the list of those that were skipped.
  const { draft: { unticked = [], last }, setDraft } = useDraft("plain cases");
  const [page, sending] = [useRef(), useRef(false)];
  const settled = useSettled(outcome ?? list);
  const rows = list.rows ?? [];
  const ticked = rows.filter(({ id }) => !unticked.includes(id));
  const tick = (ids, on) =>
    setDraft({
      last,
      unticked: [...unticked.filter((id) => !ids.includes(id)), ...(on ? [] : ids)].slice(-MOST_UNTICKED),
    });

  async function look() {
    page.current?.focus();
    setList({});
    setOutcome(undefined);
    setList(await ask("plain_cases", {}));
  }
  useEffect(() => void look(), []);

  async function approve() {
    if (sending.current) return;
    sending.current = true;
    setBusy(true);
    const cases = ticked.map(({ id, revision, proposal }) => ({ id, revision, proposal }));
    const answer = await act("approve_plain", { cases });
    sending.current = false;
    setBusy(false);
    if (!answer.ok) return;
    setOutcome(answer);
    setDraft({ unticked, last: { rows: ticked, outcome: answer } });
    page.current?.focus();
    page.current?.querySelector(".body").scrollTo(0, 0);
  }

  const choosing = !outcome && rows.length > 0;
  return (
    <article className="case plain" ref={page} tabIndex={-1} aria-label="Plain cases">
      <header>
        <h2>
          Plain cases<small className="quiet">the policy says yes, and nothing needs a look</small>
        </h2>
      </header>
      <div className="body">
        {last && !outcome && (
          <details>
            <summary>Your last result</summary>
            <Outcome {...last} open={open} />
          </details>
        )}
        {list.ok === undefined && <p role="status" className="quiet">Looking…</p>}
        {list.message && <p role="alert" className="callout bad">{list.message}</p>}
        {list.ok && !rows.length && (
          <p role="status" className="quiet">No waiting case is plain. Decide the others from their cards.</p>
        )}
        {outcome && <Outcome rows={rows} outcome={outcome} open={open} />}
        {choosing && (
          <ul>
            {rows.map((row) => (
              <Listed
                key={row.id}
                row={row}
                open={open}
                tick={
                  <label>
                    <input
                      type="checkbox"
                      aria-label={`Order ${row.orderId}, ${row.gives}`}
                      disabled={busy}
                      checked={ticked.includes(row)}
                      onChange={({ target }) => tick([row.id], target.checked)} />
                  </label>
                }>
                <p>{row.what} · {row.reason}</p>
                {row.words && <p className="quiet">“{row.words}”</p>}
              </Listed>
            ))}
          </ul>
        )}
        {!outcome && list.more && <p className="quiet">{list.more}</p>}
      </div>
      <footer>
        {choosing && (
          <p aria-live="polite">
            {ticked.length} of {rows.length} ticked{ticked.length > 0 && <strong>: {totalOf(ticked)}</strong>}
          </p>
        )}
        <div className="buttons">
          {choosing && (
            <>
              <Press variant="default" off={busy || !settled || !ticked.length} onClick={approve}>
                {busy ? "Approving…" : `Approve ${counted(ticked.length, "case")}`}
              </Press>
              <Press variant="ghost" off={busy} onClick={() => tick(rows.map(({ id }) => id), !ticked.length)}>
                {ticked.length ? "Untick all" : "Tick all"}
              </Press>
            </>
          )}
          <Press variant={choosing ? "ghost" : "outline"} off={busy || !settled} onClick={look}>Look again</Press>
        </div>
      </footer>
    </article>
  );
};
