// Runs on the shop's own page: a button, and a panel with the chat in a frame. bot/chat/public/framed.js is its other
// half. It writes no markup and no inline style, which a strict Content-Security-Policy would refuse.
(() => {
  // widget.py fills this in.
  const GIVEN = {};
  const ANSWER_WITHIN_MS = 3000;
  const ICONS = { chat: "M4 4h16v12H10l-6 5z", close: "M6 6l12 12M18 6L6 18" };
  // Not `window.refundbot`, which is also any element with that id.
  const RUNNING = Symbol.for("refundbot");

  const script = document.currentScript;
  if (window[RUNNING]) return window[RUNNING](script);
  const desk = new URL(script.src).origin;
  const options = script.dataset;

  // The browser asks this of every page that the frame lies within, such as a theme editor's.
  const allowed = GIVEN.origins.map((origin) => new URL(origin).origin);
  const stranger = [location.origin, ...(location.ancestorOrigins ?? [])].find((origin) => !allowed.includes(origin));
  if (stranger) {
    console.error(
      `refundbot: the chat is not shown, because ${stranger} is not in REFUNDBOT_EMBED_ORIGINS. Add it to that `
        + `setting at ${desk}, restart the desk, and reload this page without its cache.`,
    );
    window[RUNNING] = () => {};
    window.refundbot = { open: () => void window.open(`${desk}/chat?token=`), close() {}, setToken() {} };
    return;
  }

  function make(name, properties, ...children) {
    const element = Object.assign(document.createElement(name), properties);
    element.append(...children);
    return element;
  }

  function icon(name) {
    const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
    svg.setAttribute("viewBox", "0 0 24 24");
    svg.setAttribute("aria-hidden", "true");
    path.setAttribute("d", ICONS[name]);
    svg.append(path);
    return svg;
  }

  const caption = make("span");
  const launcher = make(
    "button",
    { className: "launcher", hidden: options.launcher === "none" },
    icon("chat"),
    caption,
  );
  const closer = make("button", {}, icon("close"));
  const [news, problem] = [make("span", { className: "spoken", id: "news" }), make("p")];
  const content = make("div", { className: "content" }, problem);
  const panel = make("dialog", {}, make("header", {}, make("h2", {}, GIVEN.name), closer), content);
  const widget = make("div", { className: "widget" }, launcher, news, panel);
  const host = make("refundbot-widget");
  const shadow = host.attachShadow({ mode: "open" });
  shadow.append(widget);
  if (shadow.adoptedStyleSheets) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(GIVEN.styles);
    shadow.adoptedStyleSheets = [sheet];
  } else shadow.append(make("style", {}, GIVEN.styles));
  launcher.setAttribute("aria-haspopup", "dialog");
  launcher.setAttribute("aria-describedby", news.id);
  news.setAttribute("role", "status");
  problem.setAttribute("role", "alert");
  widget.classList.toggle("left", options.side === "left");
  if (CSS.supports("color", options.color)) widget.style.setProperty("--colour", options.color);

  const small = matchMedia("(max-width: 600px), (max-height: 500px)");
  let [tags, token, bearer] = [[], "", null];
  let [isOpen, unread] = [false, false];
  let frame, silence, opener, unlock;

  function language() {
    const wishes = [document.documentElement.lang, ...navigator.languages];
    const offered = Object.keys(GIVEN.labels);
    return wishes.map((tag) => tag.toLowerCase().split(/[-_]/)[0]).find((code) => offered.includes(code)) ?? offered[0];
  }

  function draw() {
    const labels = GIVEN.labels[language()];
    widget.lang = language();
    widget.classList.toggle("unread", unread);
    caption.textContent = labels.launcher;
    news.textContent = unread ? labels.unread : "";
    problem.textContent = { unavailable: labels.unavailable, stale: labels.reload }[content.dataset.state] ?? "";
    launcher.setAttribute("aria-expanded", isOpen);
    closer.setAttribute("aria-label", labels.close);
    panel.setAttribute("aria-label", labels.launcher);
    if (frame) frame.title = labels.launcher;
  }

  function become(state) {
    clearTimeout(silence);
    content.dataset.state = state;
    draw();
  }

  const tell = (what) => frame.contentWindow.postMessage({ refundbot: what }, desk);

  function load() {
    // The desk takes a spent token for a sign-out, and would drop the conversation. A reload brings a new token.
    if (bearer && bearer.until < Date.now()) return become("stale");
    const query = new URLSearchParams({ lang: language() });
    // An empty token ends the sign-in of whoever had this browser before.
    if (GIVEN.takesTokens) query.set("token", token);
    frame = make("iframe", { name: "refundbot-widget", src: `${desk}/chat?${query}` });
    frame.addEventListener("load", () => {
      become("loading");
      silence = setTimeout(() => become("unavailable"), ANSWER_WITHIN_MS);
      tell(isOpen ? "shown" : "hidden");
    });
    content.append(frame);
    become("loading");
  }

  function unload() {
    frame?.remove();
    [frame, unread] = [null, false];
    become("");
  }

  // A phone's keyboard covers the page without making it shorter, so the panel is fitted to what is left in view.
  function fit() {
    const { offsetTop, height, scale } = visualViewport;
    const isZoomed = scale > 1.01;
    panel.style.setProperty("--top", isZoomed ? "" : `${offsetTop}px`);
    panel.style.setProperty("--height", isZoomed ? "" : `${height}px`);
  }

  function lockThePage() {
    const { style } = document.documentElement;
    const before = [style.getPropertyValue("overflow"), style.getPropertyPriority("overflow")];
    style.setProperty("overflow", "hidden", "important");
    return () => style.setProperty("overflow", ...before);
  }

  // Beside the page on a large screen. On a small one it is all there is, for a screen reader too.
  function lay() {
    unlock?.();
    unlock = null;
    if (panel.open) panel.close();
    if (!isOpen) return;
    panel.classList.toggle("whole", small.matches);
    fit();
    if (!small.matches) return panel.show();
    panel.showModal();
    unlock = lockThePage();
  }

  function open(from = document.activeElement) {
    if (!host.isConnected) return whenThereIsABody(() => open(from));
    if (!isOpen) {
      [isOpen, unread, opener] = [true, false, from];
      lay();
    }
    closer.focus();
    if (content.dataset.state === "unavailable") unload();
    if (!frame) load();
    else if (content.dataset.state === "ready") tell("shown");
    draw();
  }

  function close() {
    if (!isOpen) return;
    isOpen = false;
    lay();
    if (content.dataset.state === "ready") tell("hidden");
    draw();
    (opener?.isConnected && ![host, document.body].includes(opener) ? opener : launcher).focus({ preventScroll: true });
  }

  function hear({ source, origin, data }) {
    if (origin !== desk || !frame || source !== frame.contentWindow) return;
    if (data?.refundbot === "close") close();
    if (data?.refundbot === "reply") unread = !isOpen;
    if (data?.refundbot === "ready") {
      become("ready");
      // Unless the visitor has gone on to something else while it loaded.
      if (isOpen && shadow.activeElement) {
        frame.focus();
        tell("focus");
      }
    }
    draw();
  }

  // Only the desk checks a token. Here it is read to tell when the chat needs loading again.
  function bearerOf(given) {
    try {
      const { email, order_id, exp } = JSON.parse(atob(given.split(".")[1].replaceAll("-", "+").replaceAll("_", "/")));
      return exp * 1000 > Date.now() ? { who: JSON.stringify([email, order_id]), until: exp * 1000 } : null;
    } catch {
      return null;
    }
  }

  function readToken() {
    const given = tags.map((tag) => tag.dataset.token?.trim()).filter(Boolean).pop() ?? "";
    if (given === token) return;
    const before = bearer;
    [token, bearer] = [given, bearerOf(given)];
    if (!GIVEN.takesTokens) {
      bearer = null;
      return console.error(`refundbot: data-token is ignored, because ${desk} has no REFUNDBOT_CUSTOMER_SECRET.`);
    }
    // A renewal must not interrupt someone who is writing.
    if (frame && bearer && bearer.who === before?.who) return;
    unload();
    if (isOpen) load();
  }

  function whenThereIsABody(then) {
    if (!document.body) return addEventListener("DOMContentLoaded", () => whenThereIsABody(then), { once: true });
    if (!host.isConnected) {
      close();
      unload();
      document.body.append(host);
      // In the top layer, no transform or overflow on the page's body can move it or cut it off.
      widget.popover = "manual";
      widget.showPopover?.();
    }
    then();
  }

  // Also for a second tag, and for a shop that swaps its pages without a reload, and so runs a new one.
  const tokens = new MutationObserver(readToken);
  window[RUNNING] = (tag) => {
    tags = [...tags.filter((each) => each.isConnected), tag];
    tokens.observe(tag, { attributeFilter: ["data-token"] });
    readToken();
    whenThereIsABody(draw);
  };

  launcher.addEventListener("click", () => (isOpen ? close() : open(launcher)));
  closer.addEventListener("click", close);
  widget.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  // As by a phone's back button.
  panel.addEventListener("close", () => panel.open || close());
  small.addEventListener("change", lay);
  for (const type of ["resize", "scroll"]) visualViewport.addEventListener(type, () => isOpen && fit());
  addEventListener("message", hear);
  addEventListener("click", (event) => {
    const control = event.composedPath().find((node) => node.hasAttribute?.("data-refundbot-open"));
    if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open(control);
  }, true);
  // The back button can bring a page back as it was left, after its customer has signed out.
  addEventListener("pagehide", () => {
    close();
    unload();
  });
  new MutationObserver(draw).observe(document.documentElement, { attributeFilter: ["lang"] });

  window.refundbot = {
    open: () => open(),
    close,
    setToken(given) {
      for (const tag of tags) tag.dataset.token = given ?? "";
      readToken();
    },
  };
  window[RUNNING](script);
})();
