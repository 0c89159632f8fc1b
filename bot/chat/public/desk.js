// Only Safari can draw a HEIC. Elsewhere a photo that was taken well would look broken while it waits to be sent.
addEventListener("error", ({ target }) => {
  if (!target.matches?.("#attachments img[src^='blob:']")) return;
  const outline = "<rect x='8' y='9' width='20' height='18' rx='2'/><path d='m8 24 6-7 5 6 3-3 6 6'/>";
  const icon = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 36 36' fill='none' stroke='gray'>${outline}</svg>`;
  target.src = `data:image/svg+xml,${encodeURIComponent(icon)}`;
}, true);

// Keeps a customer's newest message in view. Chainlit scrolls before buttons and steps have loaded, so it stops short.
// For staff, only what they type moves the page: down to its answer, once there is one below the desk.
(() => {
  const isCustomer = document.documentElement.dataset.door === "chat";
  let follow = true;
  let asked = 0;
  let scroller = null;
  let lastTop = 0;

  const onScroll = () => {
    const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 40;
    if (scroller.scrollTop < lastTop && !atEnd) follow = false;
    if (atEnd) follow = true;
    lastTop = scroller.scrollTop;
  };

  const keepUp = () => {
    if (isCustomer && follow && scroller) scroller.scrollTop = scroller.scrollHeight;
  };
  // A phone's keyboard resizes the page.
  addEventListener("resize", keepUp);

  // An answer's chart or form is drawn a moment after its message.
  const ANSWER_MS = 1500;
  let question = null;
  let answeredAt = 0;
  // The assistant's answer grows for longer. It is followed until the reader scrolls, or reaches for a button.
  let leftAt = null;
  const showAnswer = (last) => {
    if (!last || last === [...scroller.querySelectorAll(".step")].at(-1)) return;
    if (last !== question && !last.dataset.seen) [question, answeredAt, last.dataset.seen] = [last, Date.now(), "yes"];
    if (last !== question || (Date.now() - answeredAt > ANSWER_MS && scroller.scrollTop !== leftAt)) return;
    last.scrollIntoView({ block: "start" });
    leftAt = scroller.scrollTop;
  };
  for (const event of ["desk-wanted", "pointerdown"]) addEventListener(event, () => ([answeredAt, leftAt] = [0, null]));

  new MutationObserver(() => {
    const found = document.querySelector(".step")?.closest(".overflow-y-auto");
    if (!found) return;
    if (found !== scroller) {
      scroller = found;
      scroller.addEventListener("scroll", onScroll);
    }
    const typed = [...scroller.querySelectorAll("[data-step-type=\"user_message\"]")];
    if (!isCustomer) {
      document.querySelector("#chat-input")?.setAttribute("placeholder", "Order, e-mail, case or /help");
      return showAnswer(typed.at(-1));
    }
    if (typed.length > asked) follow = true;
    asked = typed.length;
    keepUp();
  }).observe(document.body, { childList: true, subtree: true, characterData: true });
})();
