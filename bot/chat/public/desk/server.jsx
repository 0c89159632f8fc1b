// The server only says that something changed. The page then asks for what it is showing.
import { useEffect, useRef, useState } from "react";
import { toast } from "sonner";

// The slower an answer, the longer the rest after it, so that many open desks can't crowd out the server's real work.
// The rest also grows with each round in a row that found more changes waiting, as in a rush of customers.
const restMs = (tookMs, inARow) => Math.min(Math.max(6 * tookMs, 250 * inARow), 2000);
const NO_ANSWER = { ok: false, message: "The server didn't answer. Check the case before you try again." };
const asked = new EventTarget();
let complaint = "none";

async function ask(name, payload) {
  try {
    return (await props.callAction({ name, payload }))?.response ?? NO_ANSWER;
  } catch {
    return NO_ANSWER;
  }
}

async function act(name, payload) {
  const answer = await ask(name, payload);
  // An error that has been put right would otherwise stay, and on a phone it covers the way back.
  toast.dismiss(complaint);
  if (!answer.ok) complaint = toast.error(answer.message, { duration: 10000 });
  asked.dispatchEvent(new Event("acted"));
  return answer;
}

function useCue(name, handle) {
  const latest = useRef();
  latest.current = handle;
  useEffect(() => {
    const listen = ({ source, data }) => source === window && data?.cue === name && latest.current(data);
    addEventListener("message", listen);
    return () => removeEventListener("message", listen);
  }, []);
}

// Asks at once for a new `subject`, and again after each change. Returns the last good answer, with its subject.
function useLive(name, subject, payloadFor) {
  const [state, setState] = useState({});
  const again = useRef(() => {});
  useCue("changed", () => again.current());
  useEffect(() => {
    if (!subject) return;
    let [wanted, running, stale, hurried, wake, answer] = [true, false, false, false, () => {}, undefined];
    const run = async () => {
      stale = true;
      if (running) return;
      running = true;
      for (let inARow = 1; stale && wanted; inARow = hurried ? 1 : inARow + 1) {
        stale = hurried = false;
        const began = performance.now();
        const next = await ask(name, payloadFor(answer));
        if (!wanted) return;
        if (next.ok) answer = next;
        setState(next.ok ? { subject, answer } : (before) => ({ ...before, problem: next.message }));
        if (hurried) continue;
        await new Promise((resolve) => {
          wake = resolve;
          setTimeout(resolve, restMs(performance.now() - began, inARow));
        });
      }
      running = false;
    };
    const hurry = () => {
      hurried = true;
      wake();
      run();
    };
    again.current = run;
    asked.addEventListener("acted", hurry);
    run();
    return () => {
      wanted = false;
      asked.removeEventListener("acted", hurry);
    };
  }, [subject]);
  return state;
}

const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

Object.assign(props, { ask, act, useCue, useLive, newId });
