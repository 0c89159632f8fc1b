// Chainlit runs this file afresh whenever the chat changes, and would rebuild all that it defines, losing focus and
// half-typed text. So the desk's parts are run once, in this order, and each adds what it offers to `parts`.
import { Renderer } from "@/components/renderer";
import { useEffect, useState } from "react";

const FILES = [
  "server",
  "controls",
  "saved-replies",
  "acts",
  "actions",
  "transcript",
  "trace",
  "case",
  "conversation",
  "new-case",
  "receiving",
  "plain-cases",
  "queue",
  "screen",
];
window.deskParts ??= {};
const parts = window.deskParts;
Object.assign(parts, { callAction, sendUserMessage });

parts.Loader ??= function Loader(given) {
  const [sources, setSources] = useState([]);
  const [Screen, setScreen] = useState(() => parts.Screen);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    const read = async (name) => (await apiClient.get(`/public/desk/${name}.jsx`)).text();
    Promise.all(FILES.map(read)).then(setSources, () => setFailed(true));
  }, []);
  useEffect(() => setScreen(() => parts.Screen), [sources]);
  if (Screen) return <Screen {...given} />;
  if (failed) return <p role="alert" className="callout bad">The desk could not be loaded. Reload the page.</p>;
  return sources.map((source, index) => <Renderer key={index} sourceCode={source} props={parts} />);
};

export default <parts.Loader {...props} />;
