import { useEffect, useRef, useState } from "react";

const { act, useSettled, Actions, Facts, Photos, Pill, Press, Trace, Transcript, When } = props;

// Drawn only once open, so that a closed transcript loads no photos.
function Folded({ title, children }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.target.open)}>
      <summary>{title}</summary>
      {open && children}
    </details>
  );
}

const Suggestion = ({ card, card: { quote } }) => (
  <>
    <section>
      <h3>Suggestion{quote.draftedBy && `, worded by ${quote.draftedBy}`}</h3>
      <p>
        <Pill of={quote.verdict}>{quote.verdictText}</Pill> {quote.draft}
      </p>
      {quote.notes.map((note) => <p key={note} className="callout careful">{note}</p>)}
      {quote.clauses.map((clause) => (
        <p key={clause.id} className="quiet">
          <strong>{clause.id}</strong>: {clause.text}
        </p>
      ))}
      {quote.refundDueRule && <p className="quiet">{quote.refundDueRule}</p>}
    </section>
    {quote.arithmetic.length > 0 && (
      <section>
        <table>
          <tbody>
            {quote.arithmetic.map(([label, amount], row) => (
              <tr key={row}>
                <td>{label}</td>
                <td>{amount}</td>
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <td>{card.promised ? "If it were refunded" : quote.total}</td>
              <td>{quote.amount}</td>
            </tr>
          </tfoot>
        </table>
        {!card.payouts.length && !card.promised && quote.backTo && (
          <p className="quiet">{quote.backTo}{card.sandbox && " (sandbox bank)"}</p>
        )}
      </section>
    )}
  </>
);

function Remedy({ card, card: { remedy: { facts, advice, label } } }) {
  const settled = useSettled(`${label?.scans}`);
  return (
    <section className="remedy" aria-label="Remedy and return">
      {advice && <p className="callout careful">{advice}</p>}
      <Facts facts={facts} />
      {label && (
        <div className="buttons lesser">
          <a className="link" href={label.url} target="_blank" rel="noreferrer">
            {label.isPrepaid ? "Open the label" : "Open the return slip"}
          </a>
          {label.scans.map(([status, text]) => (
            <Press
              key={status}
              variant="ghost"
              off={!settled}
              onClick={() => act("play_scan", { case_id: card.id, status })}>
              {text}
            </Press>
          ))}
        </div>
      )}
    </section>
  );
}

const Payouts = ({ card }) => (
  <section>
    <h3>Payout</h3>
    {card.payouts.map((payout) => (
      <div key={payout.id} className="payout">
        <p>
          {payout.text}: <strong>{payout.statusText}</strong>
          {payout.detail && (
            <>
              <br />
              {payout.detail}
            </>
          )}
        </p>
        {payout.advice && <p className="callout careful">{payout.advice}</p>}
      </div>
    ))}
    {card.claimedBy && !card.exchange?.unsent && (
      <p className="callout careful">{card.claimedBy} is paying this by hand.</p>
    )}
  </section>
);

const Deed = ({ deed: { at, what, said, times, lastAt } }) => (
  <li>
    <span className="quiet">
      <When at={at} exact />
    </span>{" "}
    {what}
    {times && (
      <span className="quiet">
        {" "}
        ({times} times, the last at <When at={lastAt} exact />)
      </span>
    )}
    {said.map(([label, text]) => (
      <blockquote key={label}>{label && <span className="quiet">{label}: </span>}{text}</blockquote>
    ))}
  </li>
);

props.CaseCard = function CaseCard({ card, open, ...rest }) {
  const [traced, setTraced] = useState();
  const tracing = traced === card.id;
  const body = useRef();
  // What a decision rests on is at the top, and the buttons are in sight wherever the card is scrolled to.
  useEffect(() => {
    if (card.alarm || card.warnings.length) body.current.scrollTo(0, 0);
  }, [card.revision, card.alarm]);
  return (
    <article
      className="case"
      tabIndex={-1}
      data-case={card.id}
      data-status={card.status}
      aria-label={`Case ${card.id}`}>
      <header>
        <h2>
          Order {card.orderId}
          <small className="quiet">{card.id}</small>
        </h2>
        <span className="pills">
          <button
            type="button"
            className="link"
            aria-expanded={tracing}
            onClick={() => setTraced(tracing ? undefined : card.id)}>
            Trace
          </button>
          {card.gift && <Pill tone="careful">Gift</Pill>}
          {card.contests.length > 0 && <Pill tone="careful">Contested</Pill>}
          {card.assignee && <Pill>Held by {card.assignee}</Pill>}
          {card.overdue && <Pill tone="bad">Overdue</Pill>}
          {card.waitsForGoods && card.remedy.isGiven && <Pill tone="careful">Goods still to come</Pill>}
          <Pill of={card.status}>{card.statusText}</Pill>
        </span>
      </header>
      <div className="body" ref={body} tabIndex={0} role="group" aria-label="Details">
        {card.alarm && <p role="alert" className="callout bad">{card.alarm}</p>}
        {card.warnings.map((warning) => <p key={warning} className="callout careful">{warning}</p>)}
        {card.contests.map(({ row, at, closedBy, said }) => (
          <section key={row} className="callout careful">
            <h3>
              The customer contested the decision <When at={at} />
            </h3>
            {said && <blockquote>{said}</blockquote>}
            <p>
              <button type="button" className="link" onClick={() => open(row)}>Open the conversation</button>
              {closedBy && ` (closed by ${closedBy})`}
            </p>
          </section>
        ))}
        {card.holds.length > 0 && (
          <div className="callout careful holds">
            <h3>Why it needed a person</h3>
            {card.holds.map((why) => <p key={why}>{why}</p>)}
          </div>
        )}
        {card.offer && <p className="callout careful">{card.offer}</p>}
        {card.heldMessage && (
          <p className="callout careful">
            To go to the customer with the approval: “{card.heldMessage}” Change or remove it under Edit.
          </p>
        )}
        {tracing && <Trace card={card} />}
        {card.links.map(({ text, id }) => (
          <p key={id}>
            {text} <button type="button" className="link" onClick={() => open(id)}>{id}</button>
          </p>
        ))}
        <section>
          <p>
            <strong>{card.what}</strong> · {card.reasonText}
          </p>
          {card.words && <blockquote>{card.words}</blockquote>}
          <Photos photos={card.photos} />
        </section>
        {card.signals.length > 0 && (
          <section className="callout careful">
            <h3>Worth knowing</h3>
            {card.signals.map((signal) => <p key={signal}>{signal}</p>)}
          </section>
        )}
        {card.remarks.length > 0 && (
          <section>
            <h3>Notes and answers</h3>
            <ol className="timeline">{card.remarks.map((deed) => <Deed key={deed.id} deed={deed} />)}</ol>
          </section>
        )}
        {card.remedy.facts.length > 0 && <Remedy card={card} />}
        {card.payouts.length > 0 && <Payouts card={card} />}
        {card.quote && <Suggestion card={card} />}
        <Facts facts={card.facts}>
          {card.dueAt && (
            <div>
              <dt>{card.dueText}</dt>
              <dd>
                <When at={card.dueAt} />
              </dd>
            </div>
          )}
          <div>
            <dt>{card.freshness.text}</dt>
            <dd>
              <When at={card.freshness.at} />
            </dd>
          </div>
        </Facts>
        <section>
          <h3>Timeline</h3>
          <ol className="timeline">{card.timeline.map((deed) => <Deed key={deed.id} deed={deed} />)}</ol>
        </section>
        {card.transcript.length > 0 && (
          <Folded title="Transcript">
            <Transcript lines={card.transcript} />
          </Folded>
        )}
      </div>
      <Actions card={card} open={open} {...rest} />
    </article>
  );
};
