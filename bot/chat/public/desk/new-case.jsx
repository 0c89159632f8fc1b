// A case for a customer who phoned or wrote.
import { useEffect, useRef, useState } from "react";

const { act, ask, itemsOf, newId, sameAgain, today, useDraft, withNewGoods, withUnits } = props;
const { Choice, Facts, Field, NewGoods, Press, Quantities } = props;
const REMEDIES = [["", "A refund for items"], ["exchange", "An exchange"], ["store_credit", "Store credit for items"]];
const ASKERS = [["", "The buyer"], ["yes", "Someone who was given it as a gift"]];

// What a gift's recipient said in the chat, as the form's fields.
const asClaimed = ({ remedy, reason, email, address, goods, wanted, askedAt }) => ({
  gift: "yes",
  kind: remedy,
  day: new Date(askedAt).toLocaleDateString("sv"),
  reason,
  email,
  address,
  words: [goods, wanted && `Wants instead: ${wanted}`].filter(Boolean).join("\n"),
});

props.NewCase = function NewCase({ typed, claim, reasons, adjustments, open }) {
  const { draft, setDraft, values, field } = useDraft(claim ? `gift:${claim.handover_id}` : "new");
  const [wanted, setWanted] = useState(typed ?? draft.order?.id ?? "");
  const [found, setFound] = useState({});
  const [busy, setBusy] = useState(false);
  const form = useRef();
  const { order } = draft;

  const kinds = values.gift ? REMEDIES.slice(1).reverse() : [...REMEDIES, ...adjustments];
  const [kind] = kinds.find(([name]) => name === values.kind) ?? kinds[0];
  const isAdjustment = adjustments.some(([name]) => name === kind);
  const exchanging = kind === "exchange";
  // Asked for only now, since it may take a call to the shop's system.
  const [choices, setChoices] = useState();
  useEffect(() => {
    let wanted = true;
    setChoices(undefined);
    if (exchanging) {
      act("order", { text: order.id, with_variants: true }).then((answer) =>
        wanted && setChoices(answer.order?.choices)
      );
    }
    return () => (wanted = false);
  }, [exchanging, order?.id]);

  async function find(text) {
    const answer = await ask("order", { text });
    setFound(answer);
    // What was typed for this order stays, but its items are always as they are now.
    const next = (
      before,
    ) => (before?.order.id === answer.order.id
      ? { ...before, order: answer.order }
      : { order: answer.order, requestId: newId(), values: claim && asClaimed(claim) });
    setDraft(answer.order ? next : null);
    if (answer.order) setTimeout(() => form.current?.querySelector("select").focus());
  }
  useEffect(() => {
    if (typed ?? order) find(typed ?? order.id);
  }, []);

  async function submit(event) {
    event.preventDefault();
    const { amount, reason, day, words, email, address } = values;
    const gift = values.gift ? { email: email || undefined, address: address || undefined } : undefined;
    const items = withNewGoods(itemsOf(order.lines, values), exchanging ? values : {});
    const asked = isAdjustment ? { adjustment: { kind, amount } } : { items, remedy: kind || undefined };
    if (asked.items?.length === 0) return setFound({ message: "Enter how many of at least one item." });
    setBusy(true);
    const requested_at = day === today() ? undefined : day;
    const answer = await act("open_case", {
      new: {
        request_id: `desk-${draft.requestId}`,
        order_id: order.id,
        reason,
        requested_at,
        gift,
        fit: claim?.fit,
        ...asked,
      },
      words,
      handover_id: claim?.handover_id,
    });
    setBusy(false);
    if (!answer.ok) return;
    setDraft(null);
    open(answer.case_id);
  }

  return (
    <article className="case" tabIndex={-1} aria-label="New case">
      <header>
        <h2>
          New case<small className="quiet">
            {claim ? "for a gift's recipient" : "for a customer who phoned or wrote"}
          </small>
        </h2>
      </header>
      <div className="body">
        <form
          className="lookup"
          onSubmit={(event) => {
            event.preventDefault();
            find(wanted);
          }}>
          <Field
            label="Order number or e-mail"
            required
            autoFocus
            maxLength={200}
            value={wanted}
            onChange={(event) => setWanted(event.target.value)} />
          <Press type="submit">Find the order</Press>
        </form>
        {found.message && <p role="alert" className="callout careful">{found.message}</p>}
        {found.choices && (
          <div className="buttons">
            {found.choices.map(([id, text]) => <Press key={id} onClick={() => find(id)}>{text}</Press>)}
          </div>
        )}
        {order && (
          <form ref={form} onSubmit={submit}>
            <Facts facts={order.facts} />
            {claim && (
              <p className="callout careful">
                Opening the case vouches for them, so check that this order holds what they describe: “{claim.goods}”
              </p>
            )}
            <Choice label="What they ask for" options={kinds} {...field("kind")} value={kind} />
            {!claim && <Choice label="Who asks" options={ASKERS} {...field("gift")} />}
            {isAdjustment
              ? <Field label={`Amount in ${order.currency}`} inputMode="decimal" required {...field("amount")} />
              : <Quantities lines={order.lines} field={field} />}
            {exchanging && choices && (
              <NewGoods
                lines={withUnits(order.lines, values)}
                choices={choices}
                field={field}
                keep={() => sameAgain(order, values.reason)} />
            )}
            {!isAdjustment && !order.lines.length && (
              <p className="callout careful">Every item of this order is refunded, settled or in an open case.</p>
            )}
            <div className="pair">
              <Choice label="Their reason" required options={[["", "Choose"], ...reasons]} {...field("reason")} />
              <Field label="The day they asked" type="date" required max={today()} {...field("day", today())} />
            </div>
            {values.gift && (
              <div className="pair">
                <Field label="The recipient's e-mail" type="email" {...field("email")} />
                <Field label="The recipient's address" required={exchanging} maxLength={500} {...field("address")} />
              </div>
            )}
            <Field label="What they said (optional)" as="textarea" {...field("words")} />
            <div className="buttons send">
              <Press type="submit" variant="default" off={busy || (exchanging && !choices)}>Open the case</Press>
            </div>
          </form>
        )}
      </div>
    </article>
  );
};
