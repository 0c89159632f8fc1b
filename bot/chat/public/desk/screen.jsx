// The queue beside the open card. What is typed in the chat is answered below it.
import { useEffect, useLayoutEffect, useRef, useState } from "react";

const { useCue, useLive, CaseCard, ConversationCard, NewCase, PlainCases, Press, Queue, Receiving } = props;
const START = { tab: "cases", status: "to_do", verdict: null, mine: false, search: "", pages: [], turns: 0 };
const [NEW, PLAIN, RECEIVE] = ["new", "plain", "receive"];

// As in /staff#R-ABCD2345.
function linkedCase() {
  const id = /^#(R-[A-Z0-9]{1,20})$/.exec(location.hash)?.[1] ?? null;
  return { id, inFront: id !== null };
}

function Greeting({ name, counts: { cases, urgent, changes } }) {
  const waiting = cases === 0 ? "No case is" : cases === 1 ? "1 case is" : `${cases.toLocaleString("en")} cases are`;
  const when = <span className="when">{" "}before shipping</span>;
  return (
    <p aria-live="polite">
      <span className="hello">Hello, {name}. </span>
      <strong>{waiting} waiting.</strong> {urgent > 0 && <span className="late">{urgent} to stop{when}.</span>}{" "}
      {changes > 0 && <span className="late">{changes} to change{when}.</span>}
    </p>
  );
}

// No letter decides anything: text typed with the focus in the wrong place must not move money.
function useKeys(desk, { rows, chosen, open, beyond, showQueue, search }) {
  const onApprove = useRef(false);
  const find = (selector) => desk.current.querySelector(selector);

  function step(by, row) {
    const next = rows[rows.findIndex(({ id }) => id === (row?.dataset.row ?? chosen)) + by];
    if (!next) return by > 0 && beyond();
    open(next.id, row ? { preview: true } : { focus: true });
    const target = find(`[data-row="${next.id}"]`);
    target.scrollIntoView({ block: "nearest" });
    if (row) ((onApprove.current && target.querySelector(".approve")) || target.firstChild).focus();
  }

  return (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const row = target.closest(".row");
    const column = (approve) => {
      onApprove.current = approve;
      row.querySelector(approve ? ".approve" : ".opener")?.focus();
    };
    const inRow = row
      && {
        ArrowDown: () => step(1, row),
        ArrowUp: () => step(-1, row),
        ArrowRight: () => column(true),
        ArrowLeft: () => column(false),
      };
    const anywhere = {
      j: () => step(1, row),
      k: () => step(-1, row),
      "/": () => find("[type=search]")?.select(),
      Escape: showQueue,
    };
    const inField = target.type === "search" ? { ArrowDown: showQueue, Enter: () => search(target.value) } : {};
    const handle = (target.matches("input, select, textarea") ? inField : { ...anywhere, ...inRow })[key];
    if (!row) onApprove.current = false;
    if (!handle) return;
    event.preventDefault();
    handle();
  };
}

// When the button that has the focus goes, its row or card gets it, so that the keys keep working.
function useKeptFocus(desk) {
  const last = useRef();
  useLayoutEffect(() => {
    if (!last.current || last.current.target.isConnected || document.activeElement !== document.body) return;
    const { home, inCard } = last.current;
    (home?.isConnected ? home : desk.current.querySelector(inCard ? "article" : ".opener"))?.focus({
      preventScroll: true,
    });
  });
  return (
    { target },
  ) => (last.current = { target, home: target.closest(".row")?.firstChild, inCard: !!target.closest("article") });
}

props.Screen = function Screen({ name, commands, links, reasons, adjustments, statuses, verdicts }) {
  props.viewer = name;
  const [view, setWholeView] = useState(START);
  // `inFront` is for a narrow window, which has room for the queue or the card.
  const [pane, setPane] = useState(linkedCase);
  const [away, setAway] = useState(false);
  const [desk, focusOn, openFirst] = [useRef(), useRef(), useRef()];
  const { pages, turns, ...filters } = view;
  const subject = JSON.stringify(view);
  const queue = useLive("queue", subject, (shown) => ({
    ...filters,
    after: pages.at(-1),
    shown: shown?.rows.map((row) => row.id),
    next: shown?.next,
  }));
  const isCard = ![NEW, PLAIN, RECEIVE].includes(pane.id);
  const card = useLive("card", isCard && pane.id, () => ({ id: pane.id }));
  const page = queue.answer;
  const leaving = queue.subject !== subject;

  const setView = (change) => setWholeView((before) => ({ ...before, pages: [], turns: before.turns + 1, ...change }));
  const turn = (by) => setView({ pages: by > 0 ? [...pages, page.next] : pages.slice(0, pages.length + by) });
  const toDesk = () => {
    dispatchEvent(new Event("desk-wanted"));
    desk.current?.closest(".overflow-y-auto").scrollTo(0, 0);
  };
  // A list that is still on its way must not put its first row in the place of what was chosen since.
  const choose = (next) => {
    openFirst.current = null;
    setPane(next);
  };
  const open = (id, { focus, preview } = {}) => {
    focusOn.current = focus ? "card" : null;
    choose({ id, inFront: !preview });
  };
  // A card that someone is working in must still be there when their window gets narrow, as when a tablet is turned.
  const keepInFront = () => choose((before) => (before.inFront ? before : { ...before, inFront: true }));
  const follow = (id) => open(id, { focus: true });
  const startCase = (typed, claim) => choose({ id: NEW, inFront: true, typed, claim, at: Date.now() });
  const showQueue = () => {
    toDesk();
    focusOn.current = "queue";
    setPane((before) => ({ ...before, inFront: false }));
  };
  const beyond = () => {
    if (leaving || !(page.next || page.unseen)) return;
    openFirst.current = { preview: true };
    focusOn.current = "queue";
    turn(page.next ? 1 : 0);
  };
  const search = (text) => {
    setView({ ...START, search: text, turns: turns + 1 });
    openFirst.current = { preview: !text };
    showQueue();
  };
  const showTab = (tab) => {
    setView({ tab });
    openFirst.current = { preview: true };
  };
  const onKeyDown = useKeys(desk, { rows: page?.rows ?? [], chosen: pane.id, open, beyond, showQueue, search });
  const onFocus = useKeptFocus(desk);

  useCue("queue", ({ text }) => search(text));
  useCue("new", ({ text }) => {
    toDesk();
    startCase(text || undefined);
  });
  useCue("plain", () => {
    toDesk();
    choose({ id: PLAIN, inFront: true, at: Date.now() });
  });
  useCue("receive", ({ text }) => {
    toDesk();
    choose({ id: RECEIVE, inFront: true, typed: text, at: Date.now() });
  });

  useLayoutEffect(() => {
    if (!page || leaving) return;
    const [first, asked] = [page.rows[0], openFirst.current];
    openFirst.current = null;
    if (first && (asked || !pane.id)) {
      const onlyMatch = !!asked && !asked.preview && page.rows.length === 1;
      if (onlyMatch) focusOn.current = "card";
      return setPane({ id: first.id, inFront: onlyMatch });
    }
    if (focusOn.current === "card" && card.subject !== pane.id) return;
    const [row, article, tab] = [".opener[tabindex=\"0\"]", "article", ".tabs button"].map((selector) =>
      desk.current.querySelector(selector)
    );
    if (focusOn.current) (focusOn.current === "card" ? article : (row ?? tab))?.focus();
    focusOn.current = null;
  });

  useEffect(() => {
    if (!page) return;
    const watcher = new IntersectionObserver((seen) => setAway(seen.at(-1).intersectionRatio < 0.8), {
      threshold: 0.8,
    });
    watcher.observe(desk.current);
    const onEscape = ({ key, target }) => key === "Escape" && target.matches("body, #chat-input") && showQueue();
    addEventListener("keydown", onEscape);
    return () => {
      watcher.disconnect();
      removeEventListener("keydown", onEscape);
    };
  }, [!page]);

  if (!page) return queue.problem ? <p role="alert" className="callout bad">{queue.problem}</p> : null;
  const shown = pane.id && card.answer;
  const common = { key: card.subject, leaving: card.subject !== pane.id, open: follow, reasons };
  const problem = queue.problem ?? (isCard && card.problem);
  return (
    <div
      className="desk"
      ref={desk}
      data-front={pane.inFront ? "card" : "queue"}
      onKeyDown={onKeyDown}
      onFocus={onFocus}>
      <div className="bar">
        <Greeting name={name} counts={page.counts} />
        <Press className="back" onClick={showQueue}>Back to the list</Press>
        <div className="buttons">
          {commands.map(([command, button]) => (
            <Press key={command} variant="ghost" onClick={() => props.sendUserMessage(command)}>{button}</Press>
          ))}
          {links.map(([label, address]) => (
            <Press key={address} variant="ghost" onClick={() => location.assign(address)}>{label}</Press>
          ))}
        </div>
      </div>
      <Queue
        view={view}
        setView={setView}
        page={page}
        subject={queue.subject}
        leaving={leaving}
        chosen={pane.id}
        open={open}
        turn={turn}
        showTab={showTab}
        statuses={statuses}
        verdicts={verdicts} />
      <div className="pane" onFocus={keepInFront}>
        {pane.id === NEW
          ? (
            <NewCase
              key={pane.at}
              typed={pane.typed}
              claim={pane.claim}
              reasons={reasons}
              adjustments={adjustments}
              open={follow} />
          )
          : pane.id === PLAIN
          ? <PlainCases key={pane.at} open={follow} />
          : pane.id === RECEIVE
          ? <Receiving key={pane.at} typed={pane.typed} open={follow} />
          : shown?.case
          ? <CaseCard card={shown.case} {...common} />
          : shown?.conversation
          ? <ConversationCard card={shown.conversation} startCase={startCase} {...common} />
          : <p className="empty quiet">Open a row to see its card.</p>}
      </div>
      <div className="notices">
        {problem && <p role="alert" className="callout bad">This may be out of date. {problem}</p>}
        {page.notices.map(([tone, text]) => (
          <p key={text} role={tone === "bad" ? "alert" : undefined} className={`callout ${tone}`}>{text}</p>
        ))}
      </div>
      {away && <Press className="return" variant="default" onClick={showQueue}>Back to the queue</Press>}
    </div>
  );
};
