// The page moves on only once the server has saved, so what it shows is what the audit holds.

const $ = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];

const ENDINGS = {
  sample: {
    empty: "This audit has no answers to draw from.",
    done: "faze score now takes your labels into account. For more, start faze review with a larger --sample.",
  },
  unclear: {
    empty: "The classifier left no answer unclear.",
    done: "You have labelled every answer that the classifier left unclear.",
  },
  disagreements: {
    empty: "Answers come here when two raters give them different labels.",
    done: "Every disagreement is settled.",
  },
};
const BOLD = /\*\*[^*\s][^*\n]*\*\*/g;
const PATIENCE = 400; // milliseconds before a wait is mentioned

const state = { rater: null, queue: null, done: 0, total: 0, waiting: [], undoable: [] };
let busy = false;
let retry = null;

async function call(name, values = {}) {
  let response;
  try {
    response = await fetch(`api/${name}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ rater: state.rater, ...values }),
    });
  } catch {
    throw new Error(`faze review has stopped. Start it again, adding --port ${location.port}.`);
  }
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** Do one thing at a time. A key pressed meanwhile would label an answer that nobody has seen. */
async function attempt(failure, again, work) {
  if (busy) return;
  busy = true;
  $("main").ariaBusy = "true";
  const slow = setTimeout(() => ($("count").textContent = "Waiting for the audit…"), PATIENCE);
  try {
    await work();
    retry = null;
  } catch (error) {
    retry = again;
    $("problem-text").textContent = `${failure} ${error.message}`;
    $("status").textContent = "";
  }
  clearTimeout(slow);
  busy = false;
  $("main").ariaBusy = "false";
  $("problem").hidden = !retry;
  showProgress();
}

function open(queue, rater = state.rater) {
  return attempt("The queue could not be loaded.", () => open(queue, rater), async () => {
    Object.assign(state, await call("batch", { queue, rater }), { queue });
    sessionStorage.setItem("session", JSON.stringify({ queue, rater: state.rater }));
    show();
  });
}

async function label(button) {
  const [task] = state.waiting;
  if (!task) return;
  await attempt("Your label was not saved.", () => label(button), async () => {
    await call("label", { id: task.id, verdict: button.dataset.verdict });
    $("status").textContent = `Saved: ${button.querySelector("bdi").textContent}`;
    state.undoable.push(state.waiting.shift());
    state.done += 1;
    show();
  });
  if (!state.waiting.length) await open(state.queue);
}

async function undo() {
  const task = state.undoable.at(-1);
  if (!task) return;
  await attempt("Your label was not undone.", undo, async () => {
    await call("undo", { id: task.id });
    $("status").textContent = "Undone. Label it again.";
    state.waiting.unshift(state.undoable.pop());
    state.done -= 1;
    show();
  });
}

function show() {
  const [task] = state.waiting;
  reveal(task ? "task" : state.done < state.total ? "nothing" : "finished");
  $("rater").textContent = state.rater;
  for (const tab of all("[data-queue]")) tab.ariaCurrent = tab.dataset.queue === state.queue;
  $("verdicts").hidden = !task;
  $("undo").disabled = !state.undoable.length;
  $("finished-title").textContent = state.total ? "All done" : "Nothing to label";
  $("finished-text").textContent = ENDINGS[state.queue][state.total ? "done" : "empty"];
  if (task) showTask(task);
  $("main").scrollTop = 0;
  $("main").focus(); // so that Space scrolls, and presses no button
}

function reveal(part) {
  for (const id of ["welcome", "task", "finished"]) $(id).hidden = id !== part;
  for (const id of ["queues", "count", "rater", "controls"]) $(id).hidden = part === "welcome";
}

function showTask(task) {
  for (const id of ["prompt", "answer"]) {
    $(id).replaceChildren(...emphasised(task[id]));
    $(id).scrollTop = 0;
  }
  // Chinese and Japanese draw the same characters differently.
  for (const part of all("#prompt, #answer, #reasoning, [data-verdict=a] bdi, [data-verdict=b] bdi")) {
    part.lang = task.language;
  }
  $("answer").classList.toggle("long", $("answer").textContent.length > 600);
  $("empty").hidden = task.answer.length > 0;
  $("note").textContent = task.note;
  $("note").hidden = !task.note;
  $("reasoning").textContent = task.reasoning;
  $("thinking").hidden = !task.reasoning;
  $("thinking").open = false;
  // Two answers in a row may read the same, so the change itself has to show.
  if (!matchMedia("(prefers-reduced-motion)").matches) {
    document.querySelector("article").animate({ opacity: [0.3, 1] }, 150);
  }
  const options = { a: task.option_a || "First option", b: task.option_b || "Second option" };
  for (const button of all("[data-verdict]")) {
    const { verdict } = button.dataset;
    const backers = task.rivals.filter(([, given]) => given === verdict).map(([rater]) => rater);
    button.querySelector("small").textContent = backers.length ? `by ${backers.join(", ")}` : "";
    if (verdict in options) button.title = button.querySelector("bdi").textContent = options[verdict];
  }
}

/** Show **bold** as the chat product did. All other markup stays as it was written. */
function emphasised(pieces) {
  const whole = pieces.map(([text]) => text).join("");
  if (whole.replace(BOLD, "").includes("**")) return pieces.map(piece);
  let bold = false;
  return pieces.flatMap(([text, side]) => text.split("**").map((part, at) => {
    if (at) bold = !bold;
    const element = document.createElement(bold ? "strong" : "span");
    element.append(piece([part, side]));
    return element;
  }));
}

function piece([text, side]) {
  if (!side) return text;
  return Object.assign(document.createElement("mark"), { textContent: text, className: side });
}

function showProgress() {
  const { done, total } = state;
  $("count").textContent = total ? `${done.toLocaleString()} of ${total.toLocaleString()}` : "";
  Object.assign($("progress"), { max: total || 1, value: done });
}

function welcome() {
  if (busy) return;
  reveal("welcome");
  $("problem").hidden = true;
  $("status").textContent = "";
  $("name").select();
  $("name").focus();
}

function onKey(event) {
  if ($("controls").hidden || event.repeat || event.altKey) return;
  // Where the layout has no Latin letter on a key, its position on the keyboard stands in.
  const typed = /^[a-z0-9]$/i.test(event.key) ? event.key : event.code.replace(/^(Key|Digit)/, "");
  const key = typed.toLowerCase();
  if ((event.ctrlKey || event.metaKey) && key !== "z") return;
  const shortcuts = (element) => element.getAttribute("aria-keyshortcuts").toLowerCase().split(" ");
  const target = all("[aria-keyshortcuts]").find((element) => shortcuts(element).includes(key));
  if (!target) return;
  event.preventDefault();
  target.click();
}

for (const tab of all("[data-queue]")) {
  tab.addEventListener("click", () => {
    $("status").textContent = "";
    open(tab.dataset.queue);
  });
}
for (const button of all("[data-verdict]")) button.addEventListener("click", () => label(button));
$("undo").addEventListener("click", undo);
$("retry").addEventListener("click", () => retry());
$("rater").addEventListener("click", welcome);
$("welcome").addEventListener("submit", (event) => {
  event.preventDefault();
  open(state.queue, $("name").value);
});
document.addEventListener("keydown", onKey);

// A long answer often takes its stance in the last line.
new IntersectionObserver((changes) => {
  const { boundingClientRect, rootBounds } = changes.at(-1);
  $("more").hidden = boundingClientRect.top <= rootBounds.bottom;
}, { root: $("main"), rootMargin: "1000000px 0px 0px" }).observe($("answer-end"));
$("more").addEventListener("click", () => {
  $("main").scrollBy(0, $("main").clientHeight * 0.8);
  $("main").focus();
});

const { definitions, ...given } = await call("start");
for (const term of all("[data-define]")) term.textContent = definitions[term.dataset.define];
const session = { ...given, ...JSON.parse(sessionStorage.getItem("session")) };
state.queue = session.queue;
if (session.rater) open(session.queue, session.rater);
else welcome();
