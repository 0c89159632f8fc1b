// What a customer's page does inside a frame on the shop's site. bot/web/widget.js is the widget's other half.
(() => {
  if (parent === window) return;

  // A new tab would not have the frame's cookie, so a photo is enlarged in place.
  addEventListener("click", (event) => {
    const link = event.target.closest(".photos a");
    if (!link) return;
    event.preventDefault();
    const view = Object.assign(document.createElement("dialog"), { className: "enlarged" });
    const button = document.createElement("button");
    button.dataset.label = "close_photo";
    view.append(button, Object.assign(new Image(), { src: link.href, alt: link.firstElementChild.alt }));
    view.addEventListener("click", () => view.close());
    view.addEventListener("close", () => view.remove());
    document.body.appendChild(view).showModal();
  });

  if (window.name !== "refundbot-widget") return;
  document.documentElement.dataset.widget = "";
  const allowed = document.currentScript.dataset.origins.split(" ").map((origin) => new URL(origin).origin);
  let [isShown, isResting, wantsFocus] = [true, false, false];
  let shop, socket, lastReply;

  // Nothing of the conversation is ever told to the shop's page.
  const tell = (what) => shop && parent.postMessage({ refundbot: what }, shop);

  function focus() {
    const box = document.querySelector("#chat-input:enabled, main a");
    if (!wantsFocus || !box) return;
    wantsFocus = false;
    // On a phone, the keyboard would hide what there is to read.
    if (matchMedia("(pointer: coarse)").matches) box.blur();
    else if (document.hasFocus()) box.focus();
  }

  addEventListener("message", ({ source, origin, data }) => {
    if (source !== parent || !allowed.includes(origin)) return;
    shop = origin;
    if (data?.refundbot === "focus") {
      wantsFocus = true;
      return focus();
    }
    if (!["shown", "hidden"].includes(data?.refundbot)) return;
    isShown = data.refundbot === "shown";
    if (isShown && isResting) {
      isResting = false;
      socket.connect();
      dispatchEvent(new Event("reply-wanted"));
    }
    tell("ready");
  });

  addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Escape" && !isComposing && !document.querySelector("dialog[open]")) tell("close");
  }, true);

  window.framed = {
    watch(given, steps) {
      socket = given;
      focus();
      const before = lastReply;
      lastReply = steps.filter(({ type }) => type === "assistant_message").pop()?.id;
      if (isShown || !before || before === lastReply) return;
      tell("reply");
      // The desk e-mails a reply only if the chat is closed, and this one may never be looked at.
      isResting = true;
      socket.disconnect();
    },
  };
})();
