// How each act looks on a card, in the order of its buttons. One with `fields` opens a form; the others are one click.
// `action` names the desk's act where the button has a name of its own. A `lesser` one is drawn smaller.
const { Field, Choice, Message, NewGoods, Quantities, itemsOf, today, withNewGoods, withUnits } = props;

const ASKED_IF_MISSING = {
  country: { label: "Customer's country", placeholder: "DE" },
  region: { label: "State or region", placeholder: "CA" },
};
const INSTEAD = [["replacement", "A replacement"], ["exchange", "An exchange"], ["repair", "A repair"]];
const SETTLEMENTS = [
  ...INSTEAD,
  ["cancelled", "The order was cancelled"],
  ["other", "Something else, with no goods sent"],
];
const CONDITIONS = [["as_expected", "As expected"], ["worse", "Worn or damaged"]];
const RESTOCK = [["yes", "Restock"], ["no", "Don't restock"]];
const sameAgain = ({ faults }, reason) => (faults.includes(reason) ? "The same again" : undefined);
const among = (options, allowed) => options.filter(([value]) => allowed.includes(value));

const textForm = (button, label, submit, name = "text", Input = Field) => ({
  button,
  submit,
  fields: (field) => <Input label={label} as="textarea" required {...field(name)} />,
  act: (values) => ({ [name]: values[name] }),
});

function approving({ quote, standing, settling }) {
  const verb = quote?.cancellation ? "Shipment is stopped: approve" : "Approve";
  return {
    button: `${verb} ${quote?.gives}${standing?.final ? "" : " (needs a second approval)"}`,
    primary: !(settling?.agreed || settling?.asked),
  };
}

const rejecting = ({ rejectionOverrides, rejectionDraft, promised, missing }) => ({
  button: "Reject",
  submit: "Reject the request",
  fields: (field) => (
    <>
      {rejectionOverrides && (
        <p className="callout careful">
          The policy allows this, so rejecting it is recorded as an override. No clause explains it: tell the customer
          why in your own words.
        </p>
      )}
      {missing.includes("legal_remedy") && (
        <p className="callout careful">
          The law gives this customer a remedy. Reject only if their claim is unfounded, and tell them why.
        </p>
      )}
      {promised && (
        <p className="callout careful">The customer expects {promised.text}. Tell them why it won't come.</p>
      )}
      <Field label="Reason (staff only)" required {...field("note")} />
      <Message
        label="Message to the customer"
        required={!rejectionDraft}
        {...field("message", rejectionDraft)} />
    </>
  ),
  act: ({ note, message }) => ({ note, message: message ?? rejectionDraft }),
});

const editing = (card, reasons) => ({
  button: "Edit",
  submit: "Work it out again",
  fields: (field, values) => (
    <>
      {card.standing?.approvedBy.length > 0 && (
        <p className="callout careful">An edit voids the approval by {card.standing.approvedBy.join(" and ")}.</p>
      )}
      {card.promised && (
        <p className="callout careful">
          The customer still expects {card.promised.text} after an edit. They are told of other items when you settle.
        </p>
      )}
      {card.staffAmount && (
        <p className="callout careful">
          Staff set the amount below. It stays whatever else you change. Empty it to go back to the policy's.
        </p>
      )}
      <Quantities lines={card.lines} field={field} />
      {card.exchange && (
        <NewGoods
          lines={withUnits(card.lines, values)}
          choices={card.exchange.choices}
          field={field}
          keep={({ id }) =>
            card.exchange.wanted[id]
              ? `As it is: ${card.exchange.wanted[id]}`
              : sameAgain(card.exchange, values.reason ?? card.reason)} />
      )}
      <div className="pair">
        {card.exchange
          ? (card.exchange.refused || card.exchange.granted) && (
            <Choice
              label="The exchange"
              options={[["no", "As the policy says"], ["yes", "Allow it anyway"]]}
              {...field("grant", card.exchange.granted ? "yes" : "no")} />
          )
          : (
            <Field
              label={`Amount in ${card.currency}${card.quote ? ` (at most ${card.quote.available})` : ""}`}
              inputMode="decimal"
              placeholder="As the policy gives"
              {...field("amount", card.staffAmount ?? "")} />
          )}
        <Field label="Why the change? (staff only)" required {...field("note")} />
      </div>
      <Message label="To the customer, with the approval (optional)" rows={1} {...field("message", card.heldMessage)} />
      <div className="pair">
        <Choice
          label={card.exchange ? "Reason for the exchange" : "Reason for the refund"}
          options={reasons}
          {...field("reason", card.reason)} />
        {card.lines.filter((line) => line.quantity).length > card.unshipped.length && (
          <Field label="Shipment date" type="date" {...field("shipped_at")} />
        )}
        <Field label="Delivery date" type="date" {...field("delivered_at")} />
        {Object.entries(ASKED_IF_MISSING).filter(([name]) => card.missing.includes(name)).map(([name, input]) => (
          <Field key={name} {...input} {...field(name)} />
        ))}
        {(card.missing.includes("photo") || card.photoWaived) && (
          <Field label="The policy's photo" as="select" {...field("photo", card.photoWaived ? "Waived" : "Required")}>
            <option>Required</option>
            <option>Waived</option>
          </Field>
        )}
        {card.returnWaived && (
          <Choice
            label="The goods"
            options={[["keep", "The customer keeps them"], ["", "As the policy says"]]}
            {...field("keep", "keep")} />
        )}
        {card.questions.map(({ name, text, answer }) => (
          <Field key={name} label={text} as="select" {...field(`fact:${name}`, answer)}>
            {!answer && <option value="">Not known</option>}
            <option>Yes</option>
            <option>No</option>
          </Field>
        ))}
        {card.lines.filter((line) => line.quantity).map((line) => (
          <Field key={line.id} label={`Category of ${line.title}`} {...field(`category:${line.id}`, line.category)} />
        ))}
      </div>
    </>
  ),
  act: (values) => {
    const items = itemsOf(card.lines, values);
    const categories = items.map(({ line_id }) => [line_id, values[`category:${line_id}`]]).filter(([, category]) =>
      category !== undefined
    );
    const typed = ["shipped_at", "delivered_at", ...Object.keys(ASKED_IF_MISSING)].map((
      name,
    ) => [name, values[name] || undefined]);
    const answers = card.questions.filter(({ name }) => values[`fact:${name}`]).map((
      { name },
    ) => [name, values[`fact:${name}`] === "Yes"]);
    const facts = {
      ...Object.fromEntries(typed),
      reason: values.reason,
      photo_waived: values.photo && values.photo === "Waived",
      category: Object.fromEntries(categories),
      answers: Object.fromEntries(answers),
    };
    const keep_items = card.returnWaived ? values.keep !== "" : undefined;
    return {
      note: values.note,
      message: values.message,
      keep_items,
      ...(card.exchange
        ? { items: withNewGoods(items, values), grant_exchange: values.grant && values.grant === "yes" }
        : { items, amount: (values.amount ?? card.staffAmount) || undefined }),
      facts,
    };
  },
});

function supplyingAPolicy({ rules, terms, status }) {
  const all = (values) => ({ ...terms, ...values });
  return {
    button: status === "needs_policy" ? "Supply a policy" : "Change the terms",
    primary: status === "needs_policy",
    submit: "Use these terms",
    fields: (field, values) => {
      const { rule, refuse } = all(values);
      const kept = (name) => field(name, terms[name]);
      return (
        <>
          <Choice
            label="Terms"
            options={[["", "One-off terms"], ...rules.map(({ id, text }) => [id, `${id}: ${text}`])]}
            {...kept("rule")} />
          {!rule && (
            <div className="pair">
              <Choice label="Can it be refunded?" options={[["", "Yes"], ["yes", "No"]]} {...kept("refuse")} />
              {!refuse && (
                <Field label="Days from delivery (empty for no limit)" type="number" min="0" {...kept("days")} />
              )}
              {!refuse && (
                <Field label="Fee in percent" type="number" min="0" max="100" step="0.01" {...kept("percent")} />
              )}
              {!refuse && (
                <Choice label="Must the goods come back?" options={[["", "No"], ["yes", "Yes"]]} {...kept("back")} />
              )}
            </div>
          )}
          {!rule && <Field label="In words for the customer (optional)" {...field("text")} />}
        </>
      );
    },
    act: (values) => {
      const { rule, refuse, days, percent, back, text } = all(values);
      const allowing = {
        window: days ? { days: Number(days), from: "delivery" } : "unlimited",
        fee: Number(percent) ? { percent } : "none",
        return_required: !!back,
      };
      return rule
        ? { rule_id: rule }
        : { terms: { ...(refuse ? { refundable: false } : allowing), text: text?.trim() || undefined } };
    },
  };
}

const offering = ({ currency, lines, offer, promised, missing, settling, offering: may }) => ({
  button: offer ? "Correct the offer" : may?.capped ? `Offer up to ${may.most}` : "Make an offer",
  primary: !offer && !promised && !settling?.asked && missing.includes("legal_remedy"),
  lesser: !offer && !missing.includes("legal_remedy"),
  submit: "Send the offer",
  fields: (field, { how = may?.ways[0] }) => (
    <>
      {offer && (
        <p className="callout careful">The customer is told that the earlier offer is taken back, and gets this one.</p>
      )}
      {promised && <p className="callout careful">If they accept this, it takes the place of {promised.text}.</p>}
      <div className="pair">
        <Choice
          label="What to offer"
          options={among([["refund", "A refund"], ...INSTEAD], may?.ways ?? [])}
          {...field("how", how)} />
        {how === "refund" && (
          <Field
            label={`Amount in ${currency} (at most ${may?.most})`}
            inputMode="decimal"
            required
            {...field("amount")} />
        )}
        {how === "refund" && lines.some((line) => line.quantity) && (
          <Choice
            label="The goods"
            options={[["", "As the policy says"], ["keep", "The customer keeps them"]]}
            {...field("keep")} />
        )}
      </div>
      {may?.capped && <p className="quiet">More than {may.most}, in money or in goods, takes a manager.</p>}
      <Message label="Message to the customer (optional)" {...field("message")} />
      <Field label="Reason (staff only)" required {...field("note")} />
    </>
  ),
  act: ({ how = may.ways[0], amount, keep, message, note }) => ({
    how,
    message,
    note,
    ...(how === "refund" && { amount, keep_items: !!keep }),
  }),
});

function parcelForm(lines, advice, usual, restocks) {
  const restock = ({ condition = usual, restock }) =>
    restock ?? (restocks && condition === "as_expected" ? "yes" : "no");
  return {
    fields: (field, values) => (
      <>
        <p className="quiet">{advice}</p>
        <Quantities lines={lines} field={field} />
        <div className="pair">
          <Choice label="Condition" options={CONDITIONS} {...field("condition", usual)} />
          <Choice label="Stock" options={RESTOCK} {...field("restock", restock(values))} />
        </div>
        <Field label="What you saw (staff only, optional)" as="textarea" rows={1} {...field("note")} />
      </>
    ),
    act: (values) => ({
      items: itemsOf(lines, values),
      condition: values.condition ?? usual,
      restock: restock(values) === "yes",
      note: values.note,
    }),
  };
}

function returning({ parcels, status, waitsForGoods, remedy, exchange }) {
  const approved = status === "needs_return";
  const follows = exchange?.unsent
    ? "the exchange goes ahead"
    : remedy.isCredit
    ? "the credit is released"
    : "the money moves";
  const then = approved
    ? `If nothing is missing and all is as expected, ${follows} now. Otherwise the case goes back to review.`
    : waitsForGoods
    ? "This case went ahead before the goods came. Anything missing or worse is raised with staff."
    : "The case is then worked out again, for your approval.";
  const correction = parcelForm(
    parcels?.recorded ?? [],
    `Enter all that has come back, in place of what was recorded. ${then}`,
    parcels?.condition,
    parcels?.restocked,
  );
  return {
    return_received: {
      button: parcels?.some ? "Another parcel is back" : "The goods are back",
      primary: approved || (waitsForGoods && status !== "needs_payment"),
      submit: "Record the return",
      ...parcelForm(parcels?.awaited ?? [], `Enter what is in this parcel. ${then}`, "as_expected", parcels?.restock),
    },
    correct_return: {
      ...correction,
      action: "return_received",
      button: "Correct the return",
      lesser: true,
      submit: "Correct the record",
      act: (values) => ({ ...correction.act(values), corrects: true }),
    },
  };
}

function settling({ settling: may, promised, heldMessage }) {
  const expected = INSTEAD.find(([how]) =>
    how === (may?.agreed ?? promised?.how ?? (may?.asked && may.usual)) && may?.ways.includes(how)
  );
  const chosen = ({ how = may?.usual }) => how;
  const otherwise = (values) => promised?.accepted && chosen(values) && chosen(values) !== promised.how;
  return {
    button: expected ? `Settle with ${expected[1].toLowerCase()}` : "Settle another way",
    primary: !!expected,
    lesser: !expected,
    submit: (values) => (may?.firstOfTwo.includes(chosen(values)) ? "Agree (needs a second person)" : "Close the case"),
    fields: (field, values) => (
      <>
        <div className="pair">
          <Choice
            label="Instead of money"
            required
            options={[...(may?.usual ? [] : [["", "Choose"]]), ...among(SETTLEMENTS, may?.ways ?? [])]}
            {...field("how", may?.usual)} />
          <Field label="Reference for the customer (optional)" {...field("reference", may?.reference)} />
        </div>
        {may?.firstOfTwo.includes(chosen(values)) && (
          <p className="callout careful">
            These goods are worth{" "}
            {may.value}, which takes two people. Send nothing until a colleague has settled it too.
          </p>
        )}
        {otherwise(values) && (
          <Field label={`Why not ${promised.text}, which they accepted? (staff only)`} required {...field("note")} />
        )}
        <Message label="Message to the customer (optional)" rows={1} {...field("message", heldMessage)} />
      </>
    ),
    act: (values) => ({
      how: chosen(values),
      reference: values.reference ?? may.reference,
      note: values.note,
      message: values.message ?? heldMessage,
    }),
  };
}

// `dayOf` gives the day on which the ticked lines left, or null if they have not.
const shipping = ({ staffAmount }, lines, advice, dayOf, dateField) => ({
  action: "edit",
  fields: (field) => (
    <>
      <p className="quiet">{advice}</p>
      {lines.length > 1 && lines.map(({ id, title }) => {
        const { value, onChange } = field(`line:${id}`, "yes");
        return (
          <label className="inline" key={id}>
            <input
              type="checkbox"
              checked={!!value}
              onChange={({ target }) => onChange({ target: { value: target.checked ? "yes" : "" } })} />
            {title}
          </label>
        );
      })}
      {dateField?.(field)}
    </>
  ),
  act: (values) => {
    const day = dayOf(values);
    const shipped = Object.fromEntries(
      lines.filter(({ id }) => values[`line:${id}`] !== "").map(({ id }) => [id, day]),
    );
    return {
      note: day ? "It had already shipped." : "It had not shipped after all.",
      ...(Object.keys(shipped).length && { amount: staffAmount ?? undefined, facts: { shipped } }),
    };
  },
});

// Each payout has fields of its own, so that choosing another never keeps this one's amount or reference.
function paymentForm(rows, withAmount, message) {
  const chosen = ({ payout_id }) => rows.find(({ id }) => id === payout_id) ?? rows[0] ?? { form: {} };
  return {
    fields: (field, values) => {
      const { id, form, together } = chosen(values);
      const inPart = withAmount && !together;
      const own = (name) => field(`${name}:${id}`, form[name]);
      return (
        <>
          <Choice label="Payout" options={rows.map(({ id, text }) => [id, text])} {...field("payout_id", id)} />
          {form.hint && <p className="callout careful">{form.hint}</p>}
          <Field label="Reference of the payment" required {...own("reference")} />
          {message && <Message {...message} {...field("message")} />}
          <div className="pair">
            {inPart && (
              <Field
                label={`Amount in ${form.currency}`}
                inputMode="decimal"
                placeholder={form.owed}
                {...own("amount")} />
            )}
            <Field label={withAmount ? "Day paid (if not today)" : "Day paid"} type="date" {...own("paid_on")} />
          </div>
          {inPart && (
            <p className="quiet">
              Give an amount only if this payment was not for {form.owed}. Any rest stays to be paid.
            </p>
          )}
        </>
      );
    },
    act: (values) => {
      const { id, form, together } = chosen(values);
      const typed = ["reference", "amount", "paid_on"].map((
        name,
      ) => [name, (values[`${name}:${id}`] ?? form[name]) || undefined]);
      const which = together ? { together } : { payout_id: id };
      return { ...which, ...Object.fromEntries(typed), message: values.message || undefined };
    },
  };
}

const confirming = (button, warning, submit) => ({
  button,
  submit,
  fields: (field) => (
    <>
      <p className="callout careful">{warning}</p>
      <Field label="Note (staff only, optional)" {...field("note")} />
    </>
  ),
  act: ({ note }) => ({ note }),
});

function exchanging({ exchange, lines, status, actions }) {
  const gone = lines.filter(({ id }) => exchange?.soldOut.includes(id));
  const inStock = gone.every(({ id }) => exchange.choices[id]?.length);
  const chosen = ({ remedy = inStock ? "exchange" : "refund" }) => remedy;
  return {
    choose: {
      button: "Record their choice",
      primary: true,
      submit: "Work it out again",
      fields: (field, values) => (
        <>
          <Choice
            label="What they chose"
            options={[["exchange", "Other goods"], ["refund", "A refund"], ["store_credit", "Store credit"]]}
            {...field("remedy", chosen(values))} />
          {chosen(values) === "exchange" && <NewGoods lines={gone} choices={exchange?.choices} field={field} />}
        </>
      ),
      act: (values) => ({
        remedy: chosen(values),
        items: chosen(values) === "exchange" ? withNewGoods(gone.map(({ id }) => ({ line_id: id })), values) : [],
      }),
    },
    settle_difference: {
      button: `Settle the ${exchange?.owed} difference`,
      primary: status === "needs_payment",
      submit: ({ waived }) => (waived ? `Waive ${exchange?.owed}` : "Record the payment"),
      fields: (field, { waived }) => (
        <div className="pair">
          <Choice
            label="The difference"
            options={[["", "The customer has paid it"], ["yes", "Waive it"]]}
            {...field("waived")} />
          {waived
            ? <Field label="Why? (staff only)" required {...field("note")} />
            : <Field label="Reference of their payment" required {...field("reference")} />}
        </div>
      ),
      act: ({ waived, reference, note }) => (waived ? { waived: true, note } : { reference }),
    },
    retry_exchange: { button: "Try the exchange again", primary: true },
    ...(exchange?.unsent && {
      claim: {
        button: exchange.mayExist ? "I've checked: settle it by hand" : "I'll send this by hand",
        primary: !actions.includes("retry_exchange"),
      },
    }),
    mark_sent: {
      button: "Record the shipment",
      primary: true,
      submit: "Mark as sent",
      fields: (field) => (
        <>
          <p className="quiet">The customer is told that the goods are on their way. This can't be taken back.</p>
          <Field label="Order or tracking number, for the customer (optional)" {...field("reference")} />
          <Message label="Message to the customer (optional)" rows={1} {...field("message")} />
        </>
      ),
      act: ({ reference, message }) => ({ reference: reference || undefined, message }),
    },
    sold_out: {
      ...confirming(
        "It is sold out",
        "The customer is asked to choose other goods, store credit or a refund. Any approval ends. If the exchange is"
          + " for one variant, its stock is set to 0 until your next count.",
        "Ask them to choose again",
      ),
      lesser: true,
    },
  };
}

function waiving({ remedy, exchange }) {
  const button = remedy.isGiven
    ? "Stop waiting for the goods"
    : `${exchange?.unsent ? "Send" : remedy.isCredit ? "Give credit" : "Pay"} without a return`;
  return textForm(button, "Why? (staff only)", "Waive the return", "note");
}

function paying({ payouts, allTheCredit, actions, remedy, gift }) {
  const payable = payouts.filter((payout) => payout.payable);
  // A gift's recipient has no account in which the credit would show.
  const message = {
    label: gift ? "Message to the recipient: the code, and how to use it" : "Message to the customer (optional)",
    placeholder: "Sent once all of it is recorded. They don't see the reference.",
    required: gift,
  };
  return {
    look_again: { button: "Check with the provider again", primary: true },
    retry_payout: { button: "Approve a new attempt", primary: true },
    claim: {
      button: payable.some((payout) => payout.form.reference)
        ? "It was paid: record it"
        : payable.some((payout) => payout.mayBePaid)
        ? "I've checked: settle it by hand"
        : remedy.isCredit
        ? "I'll issue the credit by hand"
        : "I'll pay this by hand",
      primary: !actions.includes("look_again") && !actions.includes("retry_payout"),
    },
    mark_paid: {
      button: remedy.isCredit ? "Record the credit" : "Record the payment",
      primary: true,
      submit: remedy.isCredit ? "Mark as issued" : "Mark as paid",
      ...paymentForm(allTheCredit ? [allTheCredit, ...payable] : payable, true, message),
    },
    correct_payment: {
      button: "Correct the payment",
      lesser: true,
      submit: "Save the correction",
      ...paymentForm(payouts.filter((payout) => payout.correctable), false),
    },
    release: { button: "Release the claim" },
  };
}

Object.assign(props, { parcelForm, sameAgain });

props.actsOf = (card, reasons) => ({
  approve: approving(card),
  resolve: settling(card),
  cancel_unpaid: {
    action: "resolve",
    button: "Cancel the unpaid order (no payout)",
    primary: true,
    act: () => ({ how: "cancelled" }),
  },
  shipped: {
    button: "It has already shipped",
    submit: "Treat it as a return",
    ...shipping(
      card,
      card.unshipped,
      "This also reaches the order's other open cases for these items.",
      ({ day }) => day ?? today(),
      (field) => <Field label="Shipment date" type="date" required {...field("day", today())} />,
    ),
  },
  ...paying(card),
  ...exchanging(card),
  set_policy: supplyingAPolicy(card),
  ...returning(card),
  waive_return: waiving(card),
  new_label: {
    ...confirming(
      "Buy a new label",
      "The shop pays for it, and the customer is sent it. It is voided if it is never used.",
      "Buy the label",
    ),
    lesser: true,
  },
  tracking: {
    button: "Add a tracking number",
    lesser: card.remedy.isGiven || card.remedy.label?.isPrepaid,
    submit: "Save the number",
    fields: (field) => <Field label="Tracking number" required {...field("number", card.tracking)} />,
    act: ({ number }) => ({ number: number ?? card.tracking }),
  },
  accept_offer: { button: "They told me they accept" },
  decline_offer: { button: "They told me they decline" },
  answer: textForm("Record their answer", "What the customer told you", "Save the answer"),
  offer: offering(card),
  withdraw_offer: { button: "Take back the offer" },
  withdraw_question: { button: "Take back the question" },
  refund_instead: {
    button: card.gift ? "Change to store credit" : "Change to a refund",
    submit: "Tell the customer",
    fields: (field) => (
      <>
        <p className="callout careful">
          The customer is told now that they won't get{" "}
          {card.promised?.text ?? (card.exchange ? "an exchange" : "store credit")}. Nothing is paid until the refund is
          approved.
        </p>
        <Field label="Why? (staff only)" required {...field("note")} />
        <Message label="Message to the customer (optional)" rows={1} {...field("message")} />
      </>
    ),
    act: ({ note, message }) => ({ note, message }),
  },
  reject: rejecting(card),
  edit: editing(card, reasons),
  ask: {
    ...textForm("Ask the customer", "Question for the customer", "Send the question", "text", Message),
    lesser: true,
  },
  withdraw_approval: {
    ...textForm("Take back the approval", "Why? (staff only)", "Send it back to review", "note"),
    lesser: true,
  },
  not_shipped: {
    button: "It has not shipped after all",
    lesser: true,
    submit: "Treat it as a cancellation",
    ...shipping(
      card,
      card.saidShipped,
      "This changes only this case, since a line's units may go in different parcels.",
      () => null,
    ),
  },
  feedback: { ...textForm("Reword the draft", "What should be different?", "Ask for a new draft"), lesser: true },
  reopen: {
    button: "Reopen",
    submit: "Reopen as a new case",
    fields: (field) => (
      <>
        {card.status === "resolved" && (
          <p className="callout careful">
            This undoes the settlement, and frees its items. Stop any goods that have not gone out yet.
          </p>
        )}
        <Field label="Why? (staff only, optional)" {...field("note")} />
      </>
    ),
    act: ({ note }) => ({ note }),
  },
  acknowledge: { button: "Acknowledge the alarm" },
  note: { ...textForm("Add a note", "Note (staff only)", "Save the note", "note", Message), lesser: true },
  take: { button: card.assignee ? `Take it from ${card.assignee}` : "Take it", lesser: true },
  unassign: { button: "Release", lesser: true },
  assign: {
    button: "Assign",
    lesser: true,
    submit: "Assign the case",
    fields: (field) => (
      <Choice
        label="Colleague"
        required
        options={[["", "Choose"], ...card.colleagues.map((name) => [name, name])]}
        {...field("to")} />
    ),
    act: ({ to }) => ({ to }),
  },
});
