// The foot of a case's card: its buttons, or the form that one of them opened.
import { useLayoutEffect, useRef, useState } from "react";

const { act, actsOf, keepDraft, useDraft, useSettled, Press } = props;

props.Actions = function Actions({ card, reasons, leaving, open }) {
  // Each form keeps what was typed in it until it is sent, so closing one loses nothing.
  const { draft: shown, setDraft: show } = useDraft(card.id);
  const { draft: typed, setDraft, values, field } = useDraft(`${card.id} ${shown.open}`);
  const draft = { open: shown.open, revision: typed.revision };
  const [sending, setSending] = useState(false);
  const [awaited, setAwaited] = useState(0);
  const busy = sending || card.revision < awaited;
  const [foot, justOpened] = [useRef(), useRef(false)];
  const settled = useSettled(`${card.revision} ${card.actions} ${card.standing?.final}`);
  const acts = actsOf(card, reasons);
  const form = acts[draft.open];
  // A plain effect left over from an earlier drawing could run first, and use up `justOpened` with no form there.
  useLayoutEffect(() => {
    if (justOpened.current) foot.current.querySelector("input, select, textarea")?.focus();
    justOpened.current = false;
  });

  // The button or field that has the focus is about to go.
  const keepFocus = () => foot.current?.contains(document.activeElement) && foot.current.closest("article").focus();
  const close = () => {
    keepFocus();
    if (!typed.values) setDraft(null);
    show(null);
  };

  async function send(name) {
    setSending(true);
    const fields = { action: acts[name].action ?? name, revision: card.revision, ...acts[name].act?.(values) };
    if (!form) keepFocus();
    const answer = await act("decide", { case_id: card.id, act: fields });
    setSending(false);
    if (!answer.ok) return;
    setDraft(null);
    close();
    if (answer.case_id === card.id) setAwaited(answer.revision);
    else open(answer.case_id);
  }

  if (form) {
    const possible = card.actions.includes(draft.open);
    const off = busy || leaving || !possible || (draft.revision !== card.revision && !settled);
    const submit = (event) => {
      event.preventDefault();
      if (!off) send(draft.open);
    };
    const onEscape = (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      close();
    };
    return (
      <footer ref={foot}>
        <form onSubmit={submit} onKeyDown={onEscape}>
          {!busy && draft.revision !== card.revision && (
            <p role="alert" className="callout careful">
              {possible
                ? "The case has changed since you began this form. Read it again before you send."
                : `This can't be sent now. The case has moved on: ${card.statusText}.`}
            </p>
          )}
          {form.fields(field, values)}
          <div className="buttons send">
            <Press type="submit" variant="default" off={off}>
              {typeof form.submit === "function" ? form.submit(values) : form.submit}
            </Press>
            <Press variant="ghost" onClick={close}>Back</Press>
            {typed.values && (
              <Press
                variant="ghost"
                onClick={() => {
                  setDraft(null);
                  close();
                }}>
                Discard
              </Press>
            )}
          </div>
        </form>
      </footer>
    );
  }

  const begin = (name) => {
    justOpened.current = true;
    keepDraft(`${card.id} ${name}`, (earlier) => earlier ?? { revision: card.revision });
    show({ open: name });
  };
  const buttons = (wanted, variant) =>
    Object.entries(acts).filter(([name, look]) => card.actions.includes(name) && wanted(look)).map((
      [name, { button, primary, fields }],
    ) => (
      <Press
        key={name}
        variant={primary ? "default" : variant}
        off={busy || leaving || !(fields || settled)}
        onClick={() => (fields ? begin(name) : send(name))}>
        {button}
      </Press>
    ));
  return (
    <footer ref={foot}>
      {card.standing?.text && <p className="callout careful">{card.standing.text}</p>}
      <div className="buttons decisions">{buttons((look) => !look.lesser, "outline")}</div>
      <div className="buttons lesser">{buttons((look) => look.lesser, "ghost")}</div>
      {card.whyNot.map(([missing, why]) => (
        <p key={why} className="quiet why-not">
          <strong>{missing}:</strong> {why}
        </p>
      ))}
    </footer>
  );
};
