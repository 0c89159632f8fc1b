// The pages work without this. With it, a refused form keeps all that was typed, secrets and files included.

const noticeOf = (form) => form.querySelector(".notice") ?? document.querySelector(`.notice[data-for="${form.id}"]`);

function say(form, text, tone = "failed") {
  const callout = Object.assign(document.createElement("p"), { className: `callout ${tone}`, textContent: text });
  noticeOf(form).replaceChildren(callout);
}

async function post(form, button) {
  const body = new FormData(form, button);
  const answer = await fetch(button?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.href, {
    method: "POST",
    body: form.enctype === "multipart/form-data" ? body : new URLSearchParams(body),
    headers: { "X-In-Place": "1" },
  });
  const next = answer.headers.get("X-Go-To");
  if (next) {
    location.assign(next);
    // The button stays busy until the page has gone.
    return new Promise(() => {});
  }
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  if (answer.ok && button?.dataset.redraw) {
    form.replaceChildren(...page.getElementById(form.id).childNodes);
    form.querySelector("[aria-pressed=true]")?.focus();
    return showWhatIsChosen();
  }
  const notice = page.querySelector(".notice");
  if (!notice) return say(form, `That didn't work (${answer.status}). Try again in a moment.`);
  noticeOf(form).replaceChildren(...notice.childNodes);
}

// The importer takes the files' bytes one after another, and names its options as the command does.
async function importOrders(form) {
  const files = [...form.elements.files.files];
  const given = ["currency", "dates", "decimal"].map((name) => [name, form.elements[name].value]);
  const upload = {
    ...Object.fromEntries(given.filter(([, value]) => value)),
    files: files.map(({ name, size }) => ({ name, size })),
    dry_run: false,
  };
  const address = `${form.dataset.import}?${new URLSearchParams({ upload: JSON.stringify(upload) })}`;
  const answer = await (await fetch(address, { method: "POST", body: new Blob(files) })).json();
  if (answer.error) {
    form.querySelector("details").open ||= answer.error.message.includes("--");
    return say(
      form,
      answer.error.message.replace(/\b([Pp])ass --/g, (_, p) => (p === "P" ? "Set --" : "set --")).replace(
        /--(?=\w)/g,
        "",
      ),
    );
  }
  const { added, updated, unchanged, flagged, remarks } = answer;
  const counts = `Orders: ${added} added, ${updated} updated, ${unchanged} unchanged, ${flagged} flagged.`;
  const next = `To finish, press “${document.querySelector("button[form=settings]").textContent}”.`;
  say(form, [counts, ...remarks, next].join("\n"), "ok");
  form.elements.files.value = "";
}

// Whoever has chosen a file and presses the page's main button means to import it.
function waitingImport(form) {
  const upload = document.querySelector("form[data-import]:not([hidden])");
  return upload !== form && upload?.elements.files.files.length ? upload : null;
}

addEventListener("submit", async (event) => {
  const { target: form, submitter: button } = event;
  if (form.method !== "post" || !noticeOf(form)) return;
  event.preventDefault();
  if (waitingImport(form)) return waitingImport(form).requestSubmit(waitingImport(form).querySelector("button"));
  if (form.ariaBusy === "true" || (button?.dataset.ask && !confirm(button.dataset.ask))) return;
  const label = button?.textContent;
  const sent = form.dataset.import ? importOrders(form) : post(form, button);
  form.ariaBusy = "true";
  if (button) Object.assign(button, { disabled: true, textContent: button.dataset.busy ?? label });
  await sent.catch(() => say(form, "The server didn't answer. Reload the page to see whether it was done."));
  form.ariaBusy = "false";
  if (button) Object.assign(button, { disabled: false, textContent: label });
  showTimes();
  if (button?.isConnected !== false || !button.dataset.redraw) noticeOf(form).scrollIntoView({ block: "nearest" });
});

// A part with data-when="name=value" belongs to that choice.
function showWhatIsChosen() {
  for (const part of document.querySelectorAll("[data-when]")) {
    const [name, value] = part.dataset.when.split("=");
    const control = document.querySelector(`[name="${name}"]:checked, select[name="${name}"]`);
    if (control) part.hidden = control.value !== value;
  }
}

function showTimes() {
  for (const time of document.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  }
}

// A link to a case has it after the #, which the server never sees.
if (/^#R-[A-Z0-9]+$/.test(location.hash)) {
  for (const input of document.querySelectorAll("input[name=next]")) input.value = `/staff${location.hash}`;
  for (const link of document.querySelectorAll("a[data-next]")) {
    link.search = new URLSearchParams({ next: `/staff${location.hash}` });
  }
}

// A first policy starts from where the browser is.
function guessWhereTheShopIs(form) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const { timezone, starter } = form.elements;
  if (![...timezone.options].some(({ value }) => value === zone)) return;
  timezone.value = zone;
  const places = { uk: /^Europe\/London/, eu: /^Europe\//, cn: /^Asia\/(Shanghai|Urumqi)/ };
  starter.value = Object.keys(places).find((name) => places[name].test(zone)) ?? "us";
}

// A text area shows no line numbers, so an error's link selects its line.
addEventListener("click", (event) => {
  const { line } = event.target.dataset ?? {};
  const area = line && document.querySelector(event.target.hash);
  if (!area) return;
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  area.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  area.scrollTop = area.scrollHeight * (line - 3) / lines.length;
});
// What was worked out from a form no longer holds once the form is edited.
addEventListener("input", ({ target }) => target.form?.querySelector("[data-until-edited]")?.remove());
addEventListener("change", showWhatIsChosen);
document.querySelectorAll("form[data-guess-place]").forEach(guessWhereTheShopIs);
showWhatIsChosen();
showTimes();
document.querySelector("nav [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
// A part that is slow to work out comes after the page.
for (const part of document.querySelectorAll("[data-load]")) {
  fetch(part.dataset.load).then((answer) => answer.text()).then((text) => {
    const loaded = new DOMParser().parseFromString(text, "text/html").querySelector(".notice");
    part.replaceChildren(...loaded.childNodes);
  }).catch(() => (part.textContent = "This could not be loaded. Reload the page."));
}
