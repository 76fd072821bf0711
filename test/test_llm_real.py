"""The default model, in llama-cpp-python and behind llama.cpp's server."""

import asyncio
import json
import shutil
import socket
import subprocess

import httpx2
import pytest
from support.live import live_robot, until

from edgevox_ros.apps.understand import Previewer
from edgevox_ros.llm.backend import Request
from edgevox_ros.llm.client import LlmClient
from edgevox_ros.llm.prompting import SAY, grammar, message
from edgevox_ros.models.llms import fetch_llm
from edgevox_ros.settings import AgentSettings
from edgevox_ros.skills.profile import load_profile
from edgevox_ros.stack import read_parameters

pytestmark = pytest.mark.timeout(900)


@pytest.fixture(scope="module")
def gguf():
    return str(fetch_llm("smollm2"))


@pytest.fixture
def few_skills(scout, profile_file):
    """The model takes most of these tests' time to read the list of skills."""
    kept = ("turn", "battery", "set_light", "light_state")
    return profile_file(json.dumps({"extends": "scout", "skills": {s: None for s in scout.skills if s not in kept}}))


def test_a_conversation_with_hops_through_the_nodes(gguf, few_skills):
    with live_robot(few_skills, settings=["agent.llm=smollm2"]) as robot:
        assert robot.command("turn on the kitchen light").outcome == "done"  # while it loads
        until(lambda: robot.diagnosis("agent"))
        until(lambda: any(pair.value == "smollm2" for pair in robot.diagnosis("agent").values), 200)
        assert "Madrid" in robot.command("what is the capital of Spain").replies[0]
        replies = robot.command("is the kitchen light on? if so turn it off").replies
        assert (replies[0], replies[-1]) == ("The kitchen light is on.", "The kitchen light is off.")
        story = robot.start("why do cats purr")
        until(lambda: "why do cats purr" in robot.events("heard"))
        assert robot.command("turn left 5 degrees").outcome == "done" and story().outcome == "cancelled"


def test_a_cancelled_answer_does_not_leak_into_the_next_and_thoughts_come_first(gguf):
    def request(text, reasoning=False):
        return Request([message("user", text)], grammar((), SAY, reasoning), 12)

    async def talk():
        client = LlmClient(AgentSettings(llm=gguf))
        await client.start(request("Hello"))
        story = client.stream(request("Tell a story about a dragon."))
        await anext(story)
        await story.aclose()
        short = Request([message("user", "Is snow white?")], 'root ::= "yes" | "no"', 5)
        answer = "".join([piece async for piece in client.stream(short)])
        thinking = client.stream(request("What is 12 times 12?", reasoning=True))
        thoughts = await anext(thinking)
        await thinking.aclose()
        await client.close()
        return answer, thoughts

    answer, thoughts = asyncio.run(talk())
    assert answer == "yes" and thoughts


def answers(scout, settings, *sentences):
    previewer = Previewer(scout, read_parameters(assignments=settings))
    try:
        return [previewer.answer({"text": sentence}) for sentence in sentences]
    finally:
        previewer.close()


@pytest.mark.skipif(not shutil.which("llama-server"), reason="needs llama.cpp's llama-server on PATH")
def test_an_openai_compatible_server(gguf, few_skills, monkeypatch):
    scout = load_profile(few_skills)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    monkeypatch.setenv("EDGEVOX_LLM_KEY", "test")
    command = [
        "llama-server",
        "-m",
        gguf,
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
        "-c",
        "2048",
        "--api-key",
        "test",
    ]
    server = subprocess.Popen(
        command, env={"PATH": shutil.which("llama-server").rpartition("/")[0]}, stderr=subprocess.DEVNULL
    )

    def is_up():
        try:
            return httpx2.get(f"http://127.0.0.1:{port}/health").is_success
        except httpx2.HTTPError:
            return False

    try:
        until(is_up, 120)
        settings = [f"agent.llm_url=http://127.0.0.1:{port}/v1"]
        chat, query = answers(scout, settings, "what is the capital of Spain", "are you running low on juice")
    finally:
        server.kill()
        server.wait()
    assert "Madrid" in chat["reply"] and query["calls"] == [{"skill": "battery", "args": {}}]
    assert answers(scout, settings, "what is the capital of Spain")[0]["reply"] == "Sorry, I didn't understand that."


@pytest.mark.parametrize(
    "name, message",
    [("qwen", "edgevox-ros setup --set agent.llm=qwen"), ("gpt", "smollm2, qwen"), (__file__, "not a GGUF")],
)
def test_a_missing_or_broken_model_is_named_and_the_fast_tiers_go_on(scout, name, message, capfd):
    unknown, known = answers(scout, [f"agent.llm={name}"], "what is the capital of Spain", "turn left")
    assert message in capfd.readouterr().err and unknown["calls"] == [] and known["calls"]
