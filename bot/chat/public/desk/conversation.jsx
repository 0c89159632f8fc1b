import { useEffect, useRef, useState } from "react";

const { act, newId, useDraft, Facts, Message, Pill, Press, Transcript, When } = props;

props.ConversationCard = function ConversationCard({ card, leaving, open, startCase }) {
  const { setDraft, values, field } = useDraft(`conversation:${card.id}`);
  const [busy, setBusy] = useState(false);
  const [body, atEnd, replyId] = [useRef(), useRef(true), useRef(newId())];
  const text = values.text?.trim();
  useEffect(() => {
    if (atEnd.current) body.current.scrollTop = body.current.scrollHeight;
  }, [card.lines.at(-1)?.id]);
  const onScroll = ({ target }) => (atEnd.current = target.scrollHeight - target.scrollTop - target.clientHeight < 40);

  async function send(done) {
    setBusy(true);
    const sent = { handover_id: card.id, id: replyId.current, text: text || null, done, seen: card.seen };
    const answer = await act("reply", sent);
    setBusy(false);
    if (!answer.ok) return;
    replyId.current = newId();
    setDraft(null);
    if (done) body.current?.focus();
  }

  return (
    <article className="case" tabIndex={-1} data-conversation={card.id} aria-label={card.title}>
      <header>
        <h2>{card.title}</h2>
        <Pill tone={card.closedBy ? "" : card.urgent ? "bad" : "careful"}>
          {card.closedBy ? `Closed by ${card.closedBy}` : card.urgent ? "Urgent" : "Needs a person"}
        </Pill>
        <Facts facts={card.facts}>
          {card.caseId && (
            <div>
              <dt>Case</dt>
              <dd>
                <button type="button" className="link" onClick={() => open(card.caseId)}>{card.caseId}</button>
              </dd>
            </div>
          )}
          <div>
            <dt>Asked</dt>
            <dd>
              <When at={card.openedAt} />
            </dd>
          </div>
        </Facts>
      </header>
      <div className="body" ref={body} onScroll={onScroll} tabIndex={0} role="group" aria-label="Details">
        <Transcript lines={card.lines} />
        {card.about.length > 0 && (
          <section className="remedy">
            <Facts facts={card.about} />
          </section>
        )}
      </div>
      {(!card.closedBy || text) && (
        <footer>
          <form
            onSubmit={(event) => {
              event.preventDefault();
              send(false);
            }}>
            <Message label="Reply to the customer" required readOnly={busy} {...field("text")} />
            <div className="buttons">
              <Press type="submit" variant="default" off={busy || leaving || card.closedBy}>Send</Press>
              <Press off={busy || leaving || card.closedBy} onClick={() => send(true)}>
                {text ? "Send and close" : "Close"}
              </Press>
              {card.gift
                ? (
                  <Press onClick={() => startCase(card.gift.order_id, { ...card.gift, askedAt: card.openedAt })}>
                    Open a gift case
                  </Press>
                )
                : <Press variant="ghost" onClick={() => startCase(card.orders.at(-1))}>Open a case for them</Press>}
            </div>
          </form>
        </footer>
      )}
    </article>
  );
};
