import { Button } from "@/components/ui/button";
import { useChatMessages, useChatSession } from "@chainlit/react-client";
import { useEffect } from "react";

// The bar stays below the message box, so that the way in is in view however long the conversation grows.
const BAR = `
  #message-composer { margin-bottom: 2.25rem; }
  .withdrawal-bar { position: fixed; z-index: 20; inset: auto 0 0.375rem; text-align: center; }
  .withdrawal-bar button { height: 2.25rem; font-size: 0.95rem; text-decoration: underline; }`;

// Every customer's chat begins with this. Only an element can reach Chainlit's socket, so it hands that to the outbox.
export default function Welcome() {
  const { session } = useChatSession();
  const { messages } = useChatMessages();
  useEffect(() => {
    window.labels.change(props);
    window.outbox.watch(session.socket, messages);
    window.framed?.watch(session.socket, messages);
    // The shop's link ends here. It changes nothing on the server, because crawlers follow it too.
    if (!props.withdraw || location.hash !== "#withdraw") return;
    history.replaceState(history.state, "", location.pathname);
    sendUserMessage(props.withdraw);
  }, [session, messages]);

  if (!props.withdraw) return null;
  return (
    <div className="withdrawal-bar">
      <style>{BAR}</style>
      <Button variant="link" onClick={() => sendUserMessage(props.withdraw)}>
        {props.withdraw}
      </Button>
    </div>
  );
}
