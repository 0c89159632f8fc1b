import { Button } from "@/components/ui/button";
import { useEffect } from "react";

// The bar stays below the message box, so that the way in is in view however long the conversation grows.
const BAR = `
  #message-composer { margin-bottom: 2.25rem; }
  .withdrawal-bar { position: fixed; z-index: 20; inset: auto 0 0.375rem; text-align: center; }
  .withdrawal-bar button { height: 2.25rem; font-size: 0.95rem; text-decoration: underline; }`;

// With a label it is the way into the withdrawal function. With a receipt it offers that as a file.
export default function Withdrawal() {
  useEffect(() => {
    // The shop's link ends here. It changes nothing on the server, because crawlers follow it too.
    if (!props.label || location.hash !== "#withdraw") return;
    history.replaceState(history.state, "", location.pathname);
    sendUserMessage(props.label);
  }, []);

  if (props.receipt) {
    return (
      <div className="choices">
        <Button variant="outline" asChild>
          <a download={props.file} href={`data:text/plain;charset=utf-8,${encodeURIComponent(props.receipt)}`}>
            {props.save}
          </a>
        </Button>
      </div>
    );
  }
  return (
    <div className="withdrawal-bar">
      <style>{BAR}</style>
      <Button variant="link" onClick={() => sendUserMessage(props.label)}>
        {props.label}
      </Button>
    </div>
  );
}
