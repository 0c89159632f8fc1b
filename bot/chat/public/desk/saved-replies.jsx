// A field for a message, with the saved replies beneath it. Picking one only adds its text to the field.
import { useEffect, useRef, useState } from "react";

const { act, ask, Field, Press } = props;

function Shelf({ text, pick }) {
  const [found, setFound] = useState({});
  const [title, setTitle] = useState("");
  const [doomed, setDoomed] = useState();
  const shelf = useRef();
  useEffect(() => void ask("replies", {}).then(setFound), []);
  useEffect(() => void shelf.current.scrollIntoView({ block: "nearest" }), [found]);

  async function change(name, payload) {
    shelf.current.focus();
    const answer = await act(name, payload);
    if (answer.ok) setFound(answer);
    setDoomed(undefined);
    return answer.ok;
  }
  const save = async () => (await change("save_reply", { title, text })) && setTitle("");
  // Enter would otherwise send the form that this lies in, and with it the message.
  const onKeyDown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (!event.nativeEvent.isComposing) save();
  };

  return (
    <div className="shelf" ref={shelf} tabIndex={-1}>
      {found.message && <p role="alert" className="callout bad">{found.message}</p>}
      {found.replies?.length === 0 && <p className="quiet">None yet. Write one above, and save it here.</p>}
      <ul>
        {found.replies?.map((reply) => (
          <li key={reply.title}>
            <button type="button" className="pick" onClick={() => pick(reply.text)}>
              <strong>{reply.title}</strong> <span className="quiet">{reply.text}</span>
            </button>
            {reply.removable && (
              <button
                type="button"
                className={doomed === reply ? "late" : "link"}
                aria-label={`${doomed === reply ? "Remove for everyone" : "Remove"}: ${reply.title}`}
                onBlur={() => setDoomed(undefined)}
                onClick={({ detail }) =>
                  doomed === reply && detail < 2 ? change("remove_reply", { title: reply.title }) : setDoomed(reply)}>
                {doomed === reply ? "Remove for everyone?" : "Remove"}
              </button>
            )}
          </li>
        ))}
      </ul>
      {text.trim() && (
        <div className="lookup">
          <Field
            label="Keep what you wrote, under the title"
            value={title}
            onChange={(event) => setTitle(event.target.value)}
            onKeyDown={onKeyDown} />
          <Press onClick={save}>Keep it</Press>
          <p className="quiet">All staff can use it, so leave out this customer's details.</p>
        </div>
      )}
    </div>
  );
}

props.Message = function Message(field) {
  const [open, setOpen] = useState(false);
  const whole = useRef();
  const close = () => {
    setOpen(false);
    whole.current.querySelector("textarea").focus();
  };
  const pick = (text) => {
    if (field.readOnly) return;
    field.onChange({ target: { value: [field.value.trimEnd(), text].filter(Boolean).join("\n\n") } });
    close();
  };
  const onKeyDown = (event) => {
    if (event.key !== "Escape" || !open) return;
    event.stopPropagation();
    close();
  };
  return (
    <div className="message" ref={whole} onKeyDown={onKeyDown}>
      <Field as="textarea" {...field} />
      <button type="button" className="link" aria-expanded={open} onClick={() => setOpen(!open)}>Saved replies</button>
      {open && <Shelf text={field.value} pick={pick} />}
    </div>
  );
};
