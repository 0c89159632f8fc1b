import { Button } from "@/components/ui/button";
import { useEffect, useRef, useState } from "react";

const STYLE = `
.upload :is(details, details > div, fieldset, [role="status"]) { display: grid; gap: 0.7rem; min-width: 0; }
.upload details > div { padding-top: 0.7rem; }
.upload summary { width: fit-content; cursor: pointer; }
.upload ul { max-height: 12rem; overflow-y: auto; padding-left: 1.2rem; list-style: disc; font-size: 0.85rem; }
.upload .asked { outline: 2px solid hsl(var(--careful)); }
`;
const NAMES = {
  currency: "Currency",
  dates: "Dates",
  decimal: "Decimal mark",
  encoding: "Encoding",
  map: "Columns",
  correct: "Correction",
};
const CHOICES = {
  dates: { dmy: "day first", mdy: "month first", ymd: "year first" },
  decimal: { point: "point", comma: "comma" },
};
const NO_ANSWER =
  "The server didn't answer, or a file has changed since you chose it. Choose the files and check them again: orders that did go in count as unchanged.";

// Chainlit builds this module afresh whenever it draws the card, so the files and the answers are kept outside it.
window.orderUploads ??= {};
window.orderUploads[props.id] ??= { state: { files: [], answers: {}, columns: [] } };
const kept = window.orderUploads[props.id];
function update(changes) {
  kept.state = { ...kept.state, ...changes };
  kept.show?.(kept.state);
}

// The importer's messages name its command-line flags, which here are fields.
const inScreenWords = (text) =>
  text
    .replace(/\b([Pp])ass (?=--)/g, (_, letter) => (letter === "P" ? "Set " : "set "))
    .replace(/--map (\w+)=COLUMN/g, "the column for $1")
    .replace(/ (?=the column for)(?<=the column for \w+ )/g, ", ")
    .replace(
      /--(dates|decimal) (dmy|mdy|ymd|point|comma)/g,
      (_, flag, value) => `“${NAMES[flag]}: ${CHOICES[flag][value]}”`,
    )
    .replace(/such as --\w+ /g, "such as ")
    .replace(/--(currency|dates|decimal|encoding|map|correct)\b/g, (_, flag) => `“${NAMES[flag]}”`);

async function send(dryRun) {
  const { files, answers, columns } = kept.state;
  if (files.length > props.maxFiles || files.reduce((sum, file) => sum + file.size, 0) > props.maxMegabytes * 2 ** 20) {
    return update({
      result: null,
      error:
        `Choose at most ${props.maxFiles} files, of ${props.maxMegabytes} MB in all. “refundbot orders import” takes more.`,
    });
  }
  update({ busy: dryRun ? "Checking…" : "Importing…", result: null, error: null });
  const upload = {
    ...Object.fromEntries(Object.entries(answers).filter(([, value]) => value)),
    files: files.map(({ name, size }) => ({ name, size })),
    columns: columns.filter(({ field, column }) => field.trim() && column.trim()),
    dry_run: dryRun,
  };
  const address = `${props.path}?${new URLSearchParams({ upload: JSON.stringify(upload) })}`;
  const answer = await fetch(address, { method: "POST", body: new Blob(files) }).then((response) => response.json())
    .catch(() => null);
  if (answer && !answer.error) return update({ busy: null, result: answer });
  const error = answer?.error.message ?? NO_ANSWER;
  const wanted = [...error.matchAll(/--map (\w+)=/g)].map(([, field]) => field).filter((field) =>
    field !== "FIELD" && !columns.some((row) => row.field === field)
  );
  update({
    busy: null,
    error,
    open: kept.state.open || error.includes("--"),
    columns: [...columns, ...wanted.map((field) => ({ field, column: "" }))],
  });
}

function Result({ result }) {
  const count = (number) => number.toLocaleString("en");
  const tally = ({ added, updated, unchanged }) =>
    `${count(added)} ${result.dry_run ? "to add" : "added"}, ${count(updated)} ${
      result.dry_run ? "to update" : "updated"
    }, ${count(unchanged)} unchanged`;
  const unlisted = result.flagged - result.problems.length;
  const notes = [
    ...result.remarks,
    ...result.problems.map(({ order_id, problem }) => `${order_id}: ${problem}`),
    ...(unlisted ? [`${count(unlisted)} more orders are flagged.`] : []),
  ];
  return (
    <>
      <p className={`callout ${result.dry_run ? "careful" : "good"}`}>
        <strong>{result.dry_run ? "Checked. Nothing is imported yet." : "Imported."}</strong> Orders: {tally(result)},
        {" "}
        {count(result.flagged)} flagged.
        {Object.values(result.products).some(Boolean) && ` Products: ${tally(result.products)}.`}
      </p>
      {notes.length > 0 && (
        <ul tabIndex={0} aria-label="Remarks">{notes.map((note, row) => <li key={row}>{inScreenWords(note)}</li>)}</ul>
      )}
    </>
  );
}

export default function Upload() {
  const [{ files, answers, columns, open, busy, result, error }, show] = useState(kept.state);
  const picker = useRef();
  useEffect(() => {
    kept.show = show;
    show(kept.state);
    const chosen = new DataTransfer();
    for (const file of kept.state.files) chosen.items.add(file);
    picker.current.files = chosen.files;
  }, []);
  // Any change voids the check, so that what is imported is what was shown.
  const change = (changes) => update({ ...changes, result: null });
  const field = (name) => ({
    value: answers[name] ?? "",
    className: error?.includes(`--${name}`) ? "asked" : "",
    onChange: (event) => change({ answers: { ...answers, [name]: event.target.value } }),
  });
  const cell = (row, name) => ({
    value: columns[row][name],
    onChange: (event) =>
      change({ columns: columns.map((old, at) => (at === row ? { ...old, [name]: event.target.value } : old)) }),
  });
  const checked = Boolean(result?.dry_run);

  return (
    <article className="case upload" aria-label="Upload orders">
      <style>{STYLE}</style>
      <h2>Upload orders</h2>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (!busy) send(true);
        }}>
        <fieldset disabled={Boolean(busy)}>
          <label>
            Order and product files: CSV, TSV, XLSX or JSON, up to {props.maxMegabytes} MB
            <input
              ref={picker}
              type="file"
              multiple
              required
              onChange={(event) =>
                change({ files: [...event.target.files], error: null, answers: { ...answers, correct: false } })} />
          </label>
          {error && <p role="alert" className="callout bad">{inScreenWords(error)}</p>}
          <details open={open} onToggle={(event) => update({ open: event.target.open })}>
            <summary>What the files don't say</summary>
            <div>
              <div className="pair">
                <label>
                  {NAMES.currency}
                  <input maxLength={3} placeholder="Such as USD" {...field("currency")} />
                </label>
                {Object.entries(CHOICES).map(([name, choices]) => (
                  <label key={name}>
                    {NAMES[name]}
                    <select {...field(name)}>
                      <option value="">work it out</option>
                      {Object.entries(choices).map(([value, words]) => (
                        <option key={value} value={value}>{words}</option>
                      ))}
                    </select>
                  </label>
                ))}
                <label>
                  {NAMES.encoding}
                  <input maxLength={40} placeholder="Such as cp1252" {...field("encoding")} />
                </label>
              </div>
              {columns.map((_, row) => (
                <div className="pair" key={row}>
                  <label>
                    Field<input placeholder="Such as sku, or ignore" {...cell(row, "field")} />
                  </label>
                  <label>
                    Column for {columns[row].field || "it"}
                    <input placeholder="Its heading in the file" {...cell(row, "column")} />
                  </label>
                </div>
              ))}
              <div className="buttons">
                <Button
                  type="button"
                  variant="outline"
                  onClick={() => update({ columns: [...columns, { field: "", column: "" }] })}>
                  Name a column
                </Button>
              </div>
              <label className="inline">
                <input
                  type="checkbox"
                  checked={Boolean(answers.correct)}
                  onChange={(event) => change({ answers: { ...answers, correct: event.target.checked } })} />
                {NAMES.correct}: believe the files even where they undo a status, dispute or refund. This can free money
                to be refunded again.
              </label>
            </div>
          </details>
        </fieldset>
        <div role="status">
          {busy
            ? <p className="quiet">{busy} You can go on working meanwhile.</p>
            : result && <Result result={result} />}
        </div>
        <div className="buttons">
          <Button type="submit" variant={checked ? "outline" : "default"} aria-disabled={Boolean(busy)}>Check</Button>
          {checked && (
            <Button type="button" onClick={() => send(false)}>
              Import {files.length === 1 ? "this file" : "these files"}
            </Button>
          )}
        </div>
      </form>
    </article>
  );
}
