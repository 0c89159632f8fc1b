import { Button } from "@/components/ui/button";

const STYLE = `
.report .periods { display: flex; flex-wrap: wrap; gap: 0.4rem; }
.case.report form { grid-template-columns: 1fr 1fr; align-items: end; }
.report form .periods { grid-column: 1 / -1; }
.report form input { min-width: 0; }
.report form > button { grid-column: 1 / -1; justify-self: start; }
.report .fold > summary { padding: 0.35rem 0; font-size: 0.95rem; font-weight: 650; color: inherit; }
.report .downloads li { display: grid; grid-template-columns: 1fr auto auto; align-items: center; gap: 0.4rem; padding: 0.35rem 0; }
.report .downloads small { display: block; color: hsl(var(--muted-foreground)); }
.report .headlines dd { font-size: 1.25rem; font-weight: 650; font-variant-numeric: tabular-nums; }
.report figure { display: grid; gap: 0.5rem; min-width: 0; padding-top: 0.9rem; border-top: 1px solid hsl(var(--border)); }
.report figcaption h3 { font-size: 0.95rem; font-weight: 650; color: inherit; }
.report :is(figcaption p, .legend, .axis, .top, summary, .footnote) { font-size: 0.8rem; color: hsl(var(--muted-foreground)); }
.report .legend { display: flex; flex-wrap: wrap; gap: 0.2rem 1rem; }
.report .legend i { display: inline-block; width: 0.7rem; height: 0.7rem; margin-right: 0.35rem; border-radius: 2px; }
.report .plot { position: relative; display: flex; height: 8rem; border-top: 1px dashed hsl(var(--muted-foreground) / 0.35); border-bottom: 1px solid hsl(var(--muted-foreground) / 0.6); }
.report .slot { position: relative; display: flex; flex: 1; flex-direction: column-reverse; align-items: center; min-width: 0; }
.report .slot:hover { background: hsl(var(--muted-foreground) / 0.12); }
.report .slot i { width: 72%; max-width: 3rem; box-shadow: 0 -1px hsl(var(--background)) inset; }
.report .slot b { position: absolute; width: 7px; height: 7px; margin-bottom: -3.5px; border-radius: 50%; }
.report .plot svg { position: absolute; inset: 0; width: 100%; height: 100%; overflow: visible; pointer-events: none; }
.report .axis { display: flex; }
.report .axis span { display: flex; flex: 1; justify-content: center; min-width: 0; white-space: nowrap; }
.report .ranks { display: grid; grid-template-columns: fit-content(45%) 1fr auto; align-items: center; gap: 0.3rem 0.75rem; font-variant-numeric: tabular-nums; }
.report .ranks div { display: flex; height: 0.9rem; }
.report .ranks :nth-child(3n) { text-align: right; }
.report .numbers { overflow: auto; }
.report details .numbers { max-height: 22rem; }
.report .numbers :is(th, td) { padding: 0.15rem 0 0.15rem 0.75rem; text-align: right; font-weight: 400; overflow-wrap: normal; }
.report .numbers td { white-space: nowrap; vertical-align: top; }
.report .numbers th:first-child { padding-left: 0; min-width: 4.5rem; text-align: left; overflow-wrap: anywhere; }
.report thead { font-size: 0.8rem; color: hsl(var(--muted-foreground)); }
.report summary { width: fit-content; cursor: pointer; }
.report i, .report b { print-color-adjust: exact; }
`;
const AXIS_LABELS = 5;
const COLOURS = {
  good: "hsl(217 75% 60%)",
  bad: "hsl(350 65% 52%)",
  careful: "hsl(38 90% 50%)",
  quiet: "hsl(220 9% 60%)",
};

const colour = (series) => COLOURS[series.tone] ?? "hsl(var(--primary))";
const reading = (chart, at) => chart.series.map((series) => `${series.name}: ${series.texts[at]}`);

function highest({ kind, labels, series }) {
  const heights = labels.map((_, at) => series.map((one) => one.values[at] ?? 0));
  return Math.max(...heights.map((parts) => (kind === "bar" ? parts.reduce((a, b) => a + b) : Math.max(...parts))))
    || 1;
}

const Numbers = ({ chart }) => (
  <div className="numbers" tabIndex={0} role="group" aria-label={`${chart.title}: the numbers`}>
    <table>
      <thead>
        <tr>
          <th scope="col">{chart.axis}</th>
          {chart.series.map(({ name }) => <th scope="col" key={name}>{name}</th>)}
        </tr>
      </thead>
      <tbody>
        {chart.labels.map((label, at) => (
          <tr key={at}>
            <th scope="row">
              <bdi>{label}</bdi>
            </th>
            {chart.series.map(({ name, texts }) => <td key={name}>{texts[at]}</td>)}
          </tr>
        ))}
      </tbody>
    </table>
  </div>
);

function Ranks({ chart }) {
  const most = highest(chart);
  return (
    <div className="ranks">
      {chart.labels.flatMap((label, at) => [
        <bdi key={`label ${at}`}>{label}</bdi>,
        <div key={`bar ${at}`}>
          {chart.series.map((series) => (
            <i
              key={series.name}
              style={{ width: `${(100 * series.values[at]) / most}%`, background: colour(series) }} />
          ))}
        </div>,
        <span key={`value ${at}`}>{chart.series.map((series) => series.texts[at]).join(" + ")}</span>,
      ])}
    </div>
  );
}

function Plot({ chart }) {
  const { kind, labels, series } = chart;
  const most = highest(chart);
  const every = Math.ceil(labels.length / AXIS_LABELS);
  const path = ({ values }) =>
    values.map((
      value,
      at,
    ) => (value === null
      ? ""
      : `${(values[at - 1] ?? null) === null ? "M" : "L"}${at + 0.5} ${100 - (100 * value) / most}`)
    ).join("");
  const mark = (one, at) => {
    const [value, background] = [one.values[at], colour(one)];
    if (kind === "bar") {
      return value > 0 && <i key={one.name} style={{ height: `${(100 * value) / most}%`, minHeight: 2, background }} />;
    }
    return value !== null && <b key={one.name} style={{ bottom: `${(100 * value) / most}%`, background }} />;
  };
  return (
    <div
      role="img"
      aria-label={`${chart.title}, ${labels[0]} to ${labels.at(-1)}. The highest is ${chart.top}. The numbers follow.`}>
      <p className="top">{chart.top}</p>
      <div className="plot">
        {kind === "line" && (
          <svg viewBox={`0 0 ${labels.length} 100`} preserveAspectRatio="none" aria-hidden="true">
            {series.map((one) => (
              <path
                key={one.name}
                d={path(one)}
                fill="none"
                style={{ stroke: colour(one) }}
                strokeWidth="2"
                vectorEffect="non-scaling-stroke" />
            ))}
          </svg>
        )}
        {labels.map((label, at) => (
          <div className="slot" key={at} title={[label, ...reading(chart, at)].join("\n")}>
            {series.map((one) => mark(one, at))}
          </div>
        ))}
      </div>
      <div className="axis">
        {labels.map((label, at) => <span key={at}>{at % every === Math.floor((every - 1) / 2) && label}</span>)}
      </div>
    </div>
  );
}

function Drawing({ chart }) {
  const shown = chart.series.filter(({ values }) =>
    values.some((value) => (chart.kind === "bar" ? value > 0 : value !== null))
  );
  if (shown.length === 0) return <p className="quiet">Nothing in this period.</p>;
  if (chart.kind === "table") return <Numbers chart={chart} />;
  const legend = chart.series.length > 1 && (
    <p className="legend">
      {shown.map((series) => (
        <span key={series.name}>
          <i style={{ background: colour(series) }} />
          {series.name}
        </span>
      ))}
    </p>
  );
  if (chart.kind === "bar" && !chart.top) {
    return (
      <>
        {legend}
        <Ranks chart={chart} />
      </>
    );
  }
  return (
    <>
      {legend}
      <Plot chart={chart} />
      <details>
        <summary>Numbers</summary>
        <Numbers chart={chart} />
      </details>
    </>
  );
}

function Period({ usual, first, last, open }) {
  const show = (period) => sendUserMessage(`/report ${period}`);
  function submit(event) {
    event.preventDefault();
    const { from, to } = event.target.elements;
    show(`${from.value}..${to.value}`);
  }
  return (
    <details className="fold" open={open}>
      <summary>Choose a period</summary>
      <form onSubmit={submit}>
        <div className="periods">
          {usual.map(([label, period]) => (
            <Button key={label} type="button" variant="outline" onClick={() => show(period)}>{label}</Button>
          ))}
        </div>
        <label>
          From <input type="date" name="from" required defaultValue={first} />
        </label>
        <label>
          To <input type="date" name="to" required defaultValue={last} />
        </label>
        <Button type="submit">Show these days</Button>
      </form>
    </details>
  );
}

// In a tab of its own, so that a refusal can be read and the desk stays open.
const Downloads = ({ downloads, period }) => (
  <details className="fold">
    <summary>Download for Excel, or as CSV</summary>
    <ul className="downloads">
      {downloads.map(({ title, explanation, path }) => (
        <li key={path}>
          <span>
            {title} <small>{explanation}</small>
          </span>
          {[["xlsx", "Excel"], ["csv", "CSV"]].map(([kind, name]) => (
            <Button key={kind} asChild variant="outline">
              <a
                href={`${path}.${kind}?period=${period.first}..${period.last}`}
                target="_blank"
                rel="noopener"
                aria-label={`${title}: ${name}`}>
                {name}
              </a>
            </Button>
          ))}
        </li>
      ))}
    </ul>
  </details>
);

export default function Report() {
  const { title, note, headlines, charts, period, downloads, warnings = [] } = props;
  return (
    <article className="case report" aria-label={title}>
      <style>{STYLE}</style>
      <h2>{title}</h2>
      {warnings.map((text) => <p key={text} role="note" className="callout careful">{text}</p>)}
      {period && (
        <div>
          <Period {...period} open={!downloads} />
          {downloads && <Downloads downloads={downloads} period={period} />}
        </div>
      )}
      {headlines.length > 0 && (
        <dl className="headlines">
          {headlines.map(({ label, value }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {charts.map((chart) => (
        <figure key={chart.title} aria-label={chart.title}>
          <figcaption>
            <h3>{chart.title}</h3>
            {chart.note && <p>{chart.note}</p>}
          </figcaption>
          <Drawing chart={chart} />
        </figure>
      ))}
      {note && <p className={charts.length ? "footnote" : ""}>{note}</p>}
    </article>
  );
}
