// A case's traces, each as a waterfall on a time scale of its own, since days may lie between two.
import { useEffect, useRef, useState } from "react";

const { ask, When } = props;
// Spans are stored a moment after the change that they describe, so no cue tells of them.
const AGAIN_MS = 2000;
const MOST_LOOKS = 5;

const took = (ms) => (ms < 1 ? "<1 ms" : ms < 1000 ? `${Math.round(ms)}\u00a0ms` : `${(ms / 1000).toFixed(1)}\u00a0s`);
const indent = (bar) => ({ paddingLeft: `${bar.depth * 0.6}rem` });

function Waterfall({ trace }) {
  const share = (ms) => `${(100 * ms) / (trace.took_ms || 1)}%`;
  return (
    <div className="waterfall">
      <p>
        <strong title={`Trace ${trace.trace_id}`}>{trace.title}</strong>
        {trace.detail && <span className="quiet">{trace.detail}</span>}
        <span className="quiet">
          {trace.times > 1 && (
            <>
              {trace.times.toLocaleString()} times with this result, from <When at={trace.since} exact /> to{" "}
            </>
          )}
          <When at={trace.at} exact /> · {took(trace.took_ms)}
        </span>
        {trace.url && <a className="link" href={trace.url} target="_blank" rel="noreferrer">Open in backend</a>}
      </p>
      {trace.cause && <div className="cause">{trace.cause}</div>}
      <ol>
        {trace.bars.map((bar) => (
          <li key={bar.id} className={bar.failed ? "bad" : undefined}>
            <span title={bar.span} style={indent(bar)}>
              {bar.what}
              {bar.detail && <span className={bar.failed ? "late" : "quiet"}>: {bar.detail}</span>}
            </span>
            <span className="track" aria-hidden="true">
              <i style={{ left: share(bar.start_ms), width: share(bar.took_ms) }} />
            </span>
            <span className="quiet">{took(bar.took_ms)}</span>
            {bar.cause && <span className={bar.failed ? "cause late" : "cause"} style={indent(bar)}>{bar.cause}</span>}
          </li>
        ))}
      </ol>
    </div>
  );
}

props.Trace = function Trace({ card }) {
  const [answer, setAnswer] = useState();
  const top = useRef();
  useEffect(() => void top.current.parentElement.scrollTo(0, 0), []);
  useEffect(() => {
    let wanted = true;
    (async () => {
      for (let looks = 0; wanted && looks < MOST_LOOKS; looks++) {
        const next = await ask("trace", { id: card.id });
        if (wanted) setAnswer(next);
        await new Promise((resolve) => setTimeout(resolve, AGAIN_MS));
      }
    })();
    return () => {
      wanted = false;
    };
  }, [card.revision, card.timeline.length]);
  return (
    <section ref={top} className="trace" aria-label="Trace" aria-busy={!answer}>
      {answer?.ok === false && <p role="alert" className="callout bad">{answer.message}</p>}
      {answer?.traces?.length === 0 && (
        <p className="quiet">No spans are kept for this case. Only the newest are, and only while tracing is on.</p>
      )}
      {answer?.traces?.map((trace) => <Waterfall key={trace.trace_id} trace={trace} />)}
    </section>
  );
};
