"""`edgevox-ros mcp`: the running robot's skills, for any MCP client, on standard input and output."""

import asyncio
import json
from typing import Any

from mcp import stdio_server, types
from mcp.server.lowlevel import Server

from edgevox_ros import msg
from edgevox_ros.ros import qos
from edgevox_ros.ros.client import Voice, connect

STOP = types.Tool(name="stop", description="Halt the robot at once.", input_schema={"type": "object", "properties": {}})


def _result(text: str, is_error: bool) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(type="text", text=text)], is_error=is_error)


class Bridge:
    def __init__(self, voice: Voice, allows_motion: bool) -> None:
        self._voice, self._allows_motion = voice, allows_motion
        self._known: dict[str, msg.SkillInfo] = {}
        voice.node.create_subscription(msg.Vocabulary, "voice/vocabulary", self._forget_skills, qos.LATCHED)

    def _forget_skills(self, vocabulary: msg.Vocabulary) -> None:
        """The agent publishes it whenever its skills change."""
        self._known = {}

    async def _skill(self, name: str) -> msg.SkillInfo | None:
        """A large robot takes longer to list its skills than to start one."""
        if name not in (known := self._known):
            known.update({skill.name: skill for skill in await asyncio.to_thread(self._voice.skills)})
        return known.get(name)

    def _refusal(self, skill: msg.SkillInfo) -> str:
        if skill.leads_to_motion and not self._allows_motion:
            return f"{skill.name} leads to motion, which the robot's user has not allowed (--allow-motion)."
        return "" if skill.bound else f"This robot cannot run {skill.name}."

    async def list_tools(self, context: Any, params: Any) -> types.ListToolsResult:
        tools = [
            types.Tool(
                name=skill.name,
                description=skill.description,
                input_schema=json.loads(skill.schema_json),
                annotations=types.ToolAnnotations(read_only_hint=not (skill.acts or skill.leads_to_motion)),
            )
            for skill in await asyncio.to_thread(self._voice.skills)
            if not self._refusal(skill)
        ]
        return types.ListToolsResult(tools=[STOP, *tools])

    async def call_tool(self, context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            if params.name == STOP.name:
                await asyncio.to_thread(self._voice.stop)
                return _result("The guard is halting the robot.", False)
            skill = await self._skill(params.name)
            if refusal := self._refusal(skill) if skill else "There is no such tool.":
                return _result(refusal, True)
            goal = self._voice.start_skill(params.name, params.arguments or {})
            try:
                result = await asyncio.to_thread(goal.wait)
            except asyncio.CancelledError:  # the client gave up, or went away
                goal.cancel()
                raise
        except ConnectionError as error:
            return _result(str(error), True)
        is_done = result.outcome in ("done", "planned")
        return _result(" ".join(result.replies + ([] if is_done else [f"({result.outcome})"])), not is_done)


def serve(namespace: str, allows_motion: bool) -> int:
    async def run(bridge: Bridge) -> None:
        server = Server("edgevox_ros", on_list_tools=bridge.list_tools, on_call_tool=bridge.call_tool)
        async with stdio_server() as (reader, writer):
            await server.run(reader, writer, server.create_initialization_options())

    with connect(namespace) as voice:
        asyncio.run(run(Bridge(voice, allows_motion)))
    return 0
