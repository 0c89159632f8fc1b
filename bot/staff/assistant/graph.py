"""The assistant's graph: a researcher plans and runs look-ups, a chart role picks charts, and the answer streams."""

import json
from collections.abc import Iterator
from typing import Any, Literal

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, SystemMessage, ToolCall, ToolMessage
from langchain_core.tools import BaseTool
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime

from bot.presenting.charts import Chart
from bot.staff.assistant import memory, prompts
from bot.staff.assistant.checking import UNVERIFIED, Evidence
from bot.staff.assistant.findings import Views, fit
from bot.staff.assistant.state import Context, Reply, State, Turn
from bot.staff.assistant.tools import tool_node
from workflow.model_client import ModelDown
from workflow.thinking_chat import THOUGHTS

MAX_ROUNDS = 6
MAX_STEPS_A_ROUND = 4
MAX_CHARTS = 3
LONGEST_ANSWER = 3_000

AT_THE_LIMIT = (
    f"I stopped after {MAX_ROUNDS} rounds of look-ups with no answer. Ask something narrower, or use /report."
)
ABOUT_UNVERIFIED = f"{UNVERIFIED} stands for a figure or id that the model wrote and no look-up gave."
NOTHING_READ = "No records were read for this answer."

AssistantGraph = CompiledStateGraph[State, Context, State, State]


async def recall(state: State, runtime: Runtime[Context]) -> State:
    turns = memory.recent(state.get("turns", []), runtime.context.now)
    return {"turns": turns, "rounds": 0, "work": [], "findings": [], "charts": []}


def _thread(instructions: str, state: State, context: Context) -> list[AnyMessage]:
    system = SystemMessage(f"{instructions}\n{prompts.calendar(context.now)}")
    return [system, *memory.as_messages(state["turns"]), HumanMessage(state["question"])]


def _as_run(plan: AIMessage, round_number: int) -> list[AnyMessage]:
    """A step whose arguments aren't JSON fails like any bad one."""
    asked = [(call["id"], call["name"], call["args"]) for call in plan.tool_calls]
    asked += [
        (call["id"], call["name"] or "unknown", {"unreadable_arguments": True}) for call in plan.invalid_tool_calls
    ]
    thoughts = plan.additional_kwargs.get(THOUGHTS)
    # A model may repeat its ids from round to round, so they are kept only where its thoughts refer to them.
    steps = [
        ToolCall(name=name, args=arguments, id=its_id if thoughts else f"step{round_number:02}{position:03}")
        for position, (its_id, name, arguments) in enumerate(asked[:MAX_STEPS_A_ROUND])
    ]
    kept = {THOUGHTS: thoughts} if thoughts else {}
    return [AIMessage("", tool_calls=steps, additional_kwargs=kept)] if steps else []


def after_plan(state: State) -> Literal["run_steps", "give_up", "pick_charts"]:
    if not state["steps"]:
        return "pick_charts"
    return "run_steps" if state["rounds"] <= MAX_ROUNDS else "give_up"


async def review(state: State, runtime: Runtime[Context]) -> State:
    results = [result for result in state["steps"] if isinstance(result, ToolMessage)]
    found = [result.artifact for result in results if result.status != "error"]
    failed = len(found) < len(results)
    runtime.context.show(Reply("A look-up failed, so I'm planning again…" if failed else "Reading the records…"))
    fresh = [one for at, one in enumerate(found) if one not in (*state["findings"], *found[:at])]
    return {"work": [*state["work"], *results], "findings": [*state["findings"], *fresh]}


async def give_up(state: State, runtime: Runtime[Context]) -> State:
    runtime.context.show(Reply(AT_THE_LIMIT, outcome="step_limit"))
    return {}


async def pick_charts(state: State, runtime: Runtime[Context]) -> State:
    """The chart role names data and a kind. Titles, labels and values are the tool's own."""
    drawable = dict(enumerate((views for found in state["findings"] for views in found.drawable), 1))
    if not drawable:
        return {}
    offered = json.dumps([_described(number, views) for number, views in drawable.items()], ensure_ascii=False)
    try:
        picks = await runtime.context.chart_role.ask(prompts.CHART_ROLE, state["question"], offered)
    except ModelDown:
        picks = None
    wanted = {pick.data: pick.kind for pick in picks.charts if pick.data in drawable} if picks else {}
    if picks is None or (picks.charts and not wanted):
        return {"charts": [_usual(drawable[len(drawable)])]}
    return {"charts": [drawable[n].get(kind) or _usual(drawable[n]) for n, kind in wanted.items()][:MAX_CHARTS]}


def _usual(views: Views) -> Chart:
    return next(iter(views.values()))


def _described(number: int, views: Views) -> dict[str, Any]:
    chart = _usual(views)
    about = {"title": chart.title, "note": fit(chart.note), "columns": [chart.axis, *(s.name for s in chart.series)]}
    return {"data": number, **about, "rows": len(chart.labels), "kinds": list(views)}


async def answer(state: State, runtime: Runtime[Context]) -> State:
    context, turns = runtime.context, state["turns"]
    evidence = Evidence(
        found=[[found.facts for found in state["findings"]], [turn["answer"] for turn in turns]],
        asked=[state["question"], [turn["question"] for turn in turns], prompts.calendar(context.now)],
    )

    def show(so_far: str) -> None:
        if settled := evidence.checked_so_far(so_far[:LONGEST_ANSWER]):
            context.show(Reply(f"{settled} …"))

    results = "\n".join(message.text for message in state["work"] if isinstance(message, ToolMessage))
    messages = [*_thread(prompts.WRITER, state, context), HumanMessage(f"Results:\n{results or 'none'}")]
    written = await context.chat.stream(messages, show, LONGEST_ANSWER)
    too_long = len(written) > LONGEST_ANSWER
    text = f"{evidence.checked_so_far(written[:LONGEST_ANSWER])} (cut short)" if too_long else evidence.checked(written)
    if not text:
        raise ModelDown("The model's answer was empty.")
    remarks = [ABOUT_UNVERIFIED] * (UNVERIFIED in text) + [NOTHING_READ] * (not state["findings"])
    context.show(Reply("\n\n".join([text, *remarks]), state["charts"], "answered"))
    read = sorted(set(_orders_in([found.facts for found in state["findings"]])))
    turn = Turn(
        at=context.now.isoformat(),
        question=state["question"],
        looked_up=_done(state["work"]),
        answer=text,
        orders_read=read,
    )
    return {"turns": memory.recent([*turns, turn], context.now)}


def _orders_in(facts: Any) -> Iterator[str]:
    if isinstance(facts, dict):
        yield from [facts["order_id"]] if "order_id" in facts else []
        facts = list(facts.values())
    for part in facts if isinstance(facts, list) else []:
        yield from _orders_in(part)


def _done(work: list[AnyMessage]) -> list[str]:
    """The steps that succeeded, so that "that customer" or "the month before" has something to refer to."""
    good = {result.tool_call_id for result in work if isinstance(result, ToolMessage) and result.status != "error"}
    steps = [step for plan in work if isinstance(plan, AIMessage) for step in plan.tool_calls if step["id"] in good]
    return list(dict.fromkeys(f"{step['name']} {json.dumps(step['args'], ensure_ascii=False)}" for step in steps))


def build_graph(tools: list[BaseTool], checkpointer: BaseCheckpointSaver[Any]) -> AssistantGraph:
    async def plan(state: State, runtime: Runtime[Context]) -> State:
        context, round_number = runtime.context, state["rounds"] + 1
        planned = await context.chat.pick_tools([*_thread(prompts.RESEARCHER, state, context), *state["work"]], tools)
        plans = _as_run(planned, round_number)
        return {"rounds": round_number, "steps": plans, "work": [*state["work"], *plans]}

    graph = StateGraph(State, context_schema=Context)
    for node in (recall, plan, review, give_up, pick_charts, answer):
        graph.add_node(node)
    graph.add_node("run_steps", tool_node(tools))
    graph.add_edge(START, "recall")
    graph.add_edge("recall", "plan")
    graph.add_conditional_edges("plan", after_plan)
    graph.add_edge("run_steps", "review")
    graph.add_edge("review", "plan")
    graph.add_edge("pick_charts", "answer")
    graph.add_edge("answer", END)
    graph.add_edge("give_up", END)
    return graph.compile(checkpointer, name="staff_assistant")
