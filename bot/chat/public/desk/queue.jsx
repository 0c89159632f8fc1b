// Rows never move by themselves. A decided one keeps its place, and a new one takes a free place at the end or waits
// for Refresh, so what is under the pointer is what its reader saw.
import { useEffect, useRef, useState } from "react";

const { act, useSettled, Pill, Press, When } = props;
const TYPING_MS = 250;

function Row({ row, chosen, stop, leaving, open }) {
  const [sent, setSent] = useState(false);
  // One click is only for the proposal that this row first showed.
  const first = useRef();
  if (row.proposal) first.current ??= row.proposal;
  const routine = row.routine && row.proposal === first.current;
  const settled = useSettled(`${routine} ${row.revision}`);

  async function approve() {
    setSent(true);
    const answer = await act("decide", { case_id: row.id, act: { action: "approve", revision: row.revision } });
    if (!answer.ok) setSent(false);
  }

  const hint = row.routine && !routine ? "Changed" : row.hint;
  return (
    <li
      className={row.isConversation ? "row talk" : "row"}
      data-row={row.id}
      data-done={row.done}
      aria-current={chosen}>
      <button
        type="button"
        className="opener"
        tabIndex={stop ? 0 : -1}
        onClick={(event) => open(row.id, { focus: event.detail === 0 })}>
        <span>
          <strong>{row.title}</strong> {row.what}
        </span>
        <span className="quiet">
          <Pill of={row.state}>{row.stateText}</Pill>
          {row.urgent && <Pill tone="bad">{row.urgent}</Pill>}
          {row.assignee && <Pill>{row.assignee}</Pill>}
          {row.at && (
            <span className={row.overdue ? "late" : ""}>
              {row.atText} <When at={row.at} />
              {!row.isConversation && " · "}
            </span>
          )}
          {!row.isConversation && row.detail}
        </span>
        {row.isConversation && <span className="quiet">{row.detail}</span>}
      </button>
      {routine
        ? (
          <Press
            className="approve"
            tabIndex={stop ? 0 : -1}
            off={sent || leaving || !settled}
            onClick={approve}
            aria-label={`Approve ${row.amount} for ${row.title}`}>
            Approve {row.amount}
          </Press>
        )
        : !row.isConversation && (
          <span className="sum" onClick={() => open(row.id)}>
            <span>{row.amount}</span>
            {hint && <small className={row.alarm ? "late" : "quiet"}>{hint}</small>}
          </span>
        )}
    </li>
  );
}

function Filters({ view, setView, statuses, verdicts }) {
  const [typed, setTyped] = useState(view.search);
  useEffect(() => setTyped(view.search), [view.search]);
  useEffect(() => {
    if (typed === view.search) return;
    const timer = setTimeout(() => setView({ search: typed }), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const searching = !!view.search.trim();
  const select = (name, label, options) => (
    <select
      aria-label={label}
      disabled={searching}
      value={view[name] ?? ""}
      onChange={(event) => setView({ [name]: event.target.value || null })}>
      {options.map(([value, text]) => <option key={value} value={value}>{text}</option>)}
    </select>
  );
  return (
    <div className="filters" role="search">
      <input
        type="search"
        aria-label="Search"
        placeholder="Order, e-mail, case or tracking no."
        maxLength={200}
        value={typed}
        onChange={(event) => setTyped(event.target.value)} />
      {select("status", "Status", statuses)}
      {select("verdict", "Verdict", [["", "Any verdict"], ...verdicts])}
      <label>
        <input
          type="checkbox"
          disabled={searching}
          checked={view.mine}
          onChange={(event) => setView({ mine: event.target.checked })} />{" "}
        Mine
      </label>
    </div>
  );
}

function emptyText(view) {
  if (view.pages.length) return "Nothing is left on this page.";
  if (view.tab === "conversations") return "Nobody is waiting for a person.";
  if (view.search.trim()) return "No case matches that.";
  return view.status === "to_do" && !view.verdict && !view.mine
    ? "All done. New cases appear here as they arrive."
    : "No case matches these filters.";
}

props.Queue = function Queue({ view, setView, page, subject, leaving, chosen, open, turn, showTab, ...choices }) {
  const { rows, unseen, unseenUrgent, counts } = page;
  const stop = rows.some((row) => row.id === chosen) ? chosen : rows[0]?.id;
  const tab = (name, label, count, tone) => (
    <button type="button" aria-pressed={view.tab === name} onClick={() => showTab(name)}>
      {label} <Pill tone={count ? tone : ""}>{count.toLocaleString("en")}</Pill>
    </button>
  );
  return (
    <section className="queue" aria-label="The queue">
      <div className="tabs">
        {tab("cases", "Cases", counts.cases, "")}
        {tab("conversations", "Conversations", counts.conversations, "bad")}
        <Press variant={unseen ? "default" : "ghost"} onClick={() => turn(0)}>
          {unseenUrgent ? `Show ${unseenUrgent}` : unseen ? `Show ${unseen} more` : "Refresh"}
        </Press>
      </div>
      {view.tab === "cases" && <Filters view={view} setView={setView} {...choices} />}
      <ul
        key={subject}
        className={view.tab !== "cases" || (view.status === "to_do" && !view.search) ? "to-do" : ""}
        aria-busy={leaving}>
        {rows.map((row) => (
          <Row key={row.id} row={row} chosen={row.id === chosen} stop={row.id === stop} leaving={leaving} open={open} />
        ))}
        {!rows.length && <li className="empty quiet">{emptyText(view)}</li>}
      </ul>
      <nav aria-label="Pages">
        <Press variant="ghost" off={leaving || !view.pages.length} onClick={() => turn(-1)}>Previous</Press>
        <span className="quiet">Page {view.pages.length + 1} · {page.total}</span>
        <Press variant="ghost" off={leaving || !page.next} onClick={() => turn(1)}>Next</Press>
      </nav>
    </section>
  );
};
