"""What the assistant's graph carries. Only `question` and `turns` reach a checkpoint."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, Literal, TypedDict

from langchain_core.messages import AnyMessage
from langgraph.channels import UntrackedValue
from pydantic import BaseModel, Field

from bot.presenting.charts import Chart, Kind
from bot.staff.assistant.findings import Finding
from workflow.model_client import ChatClient, ModelClient

Outcome = Literal["answered", "step_limit", "time_limit", "model_down", "stopped", "failed"]


class Turn(TypedDict):
    at: str
    question: str
    looked_up: list[str]
    answer: str
    orders_read: list[str]
    """So that erasing a customer finds the thread, whatever its words are."""


class State(TypedDict, total=False):
    question: str
    turns: list[Turn]
    rounds: Annotated[int, UntrackedValue]
    steps: Annotated[list[AnyMessage], UntrackedValue]
    """The plan that the ToolNode is to run, and then its results."""
    work: Annotated[list[AnyMessage], UntrackedValue]
    """Every plan and result for this question."""
    findings: Annotated[list[Finding], UntrackedValue]
    charts: Annotated[list[Chart], UntrackedValue]


class Pick(BaseModel):
    data: int = Field(description="The number of a data set")
    kind: Kind


class Picks(BaseModel):
    """The charts to show beside an answer."""

    charts: list[Pick]


@dataclass(frozen=True)
class Reply:
    """All that there is to show so far."""

    text: str
    charts: list[Chart] = field(default_factory=list)
    outcome: Outcome | None = None


@dataclass(frozen=True)
class Context:
    chat: ChatClient
    chart_role: ModelClient[Picks]
    now: datetime
    """In the shop's time zone."""
    show: Callable[[Reply], None]
