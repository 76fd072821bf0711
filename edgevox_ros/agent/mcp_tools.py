"""The allow-listed tools of MCP servers, as skills."""

import asyncio
import logging
from typing import Any

from edgevox_ros.agent.agent import Agent
from edgevox_ros.agent.ports import SkillFailed
from edgevox_ros.agent.task import Task
from edgevox_ros.errors import SetupError, unknown
from edgevox_ros.schema import merged, validated
from edgevox_ros.skills.json_schema import argument_of
from edgevox_ros.skills.sections import McpServer
from edgevox_ros.skills.skill import Skill

START_WITHIN_S, CALL_WITHIN_S = 30.0, 30.0
OWN_KEYS = {"description", "examples", "patterns", "args", "say", "confirm", "read_only", "timeout_s", "job"}
log = logging.getLogger(__name__)


class McpTools:
    def __init__(self, agent: Agent) -> None:
        self.problem = ""
        self._agent, self._profile = agent, agent.interpreter.profile
        self._tools: dict[str, tuple[Any, Any]] = {}  # each skill's client and tool

    async def serve(self) -> None:
        await asyncio.gather(*(self._connect(name, server) for name, server in self._profile.mcp.items()))

    async def call(self, task: Task, **args: Any) -> str:
        client, tool = self._tools[task.step_call.skill]
        names = {name.lower(): name for name in tool.input_schema.get("properties", {})}
        try:
            result = await client.call_tool(tool.name, {names[k]: v for k, v in args.items() if v is not None})
        except Exception as error:  # noqa: BLE001  (the SDK and its transports share no base class)
            log.error("the MCP tool %s: %r", tool.name, error)
            raise SkillFailed from None
        text = " ".join(part.text for part in result.content if part.type == "text")
        if result.is_error:
            raise SkillFailed(text[:300])
        return text

    async def _connect(self, name: str, server: McpServer) -> None:
        try:
            mcp = await asyncio.to_thread(__import__, "mcp")  # it takes longer than a heartbeat may
            program, *words = server.command
            how = mcp.StdioServerParameters(command=program, args=words, cwd=self._profile.path.parent)
            async with mcp.Client(how) as client:
                try:
                    await self._add(name, server, client)
                except SetupError as error:  # here, or the SDK's task group would wrap it
                    self.problem = f"mcp.{name}: {error}"
                    return
                await asyncio.Event().wait()
        except ImportError:
            self.problem = f"mcp.{name}: the MCP library is missing; run 'pip install mcp'"
        except Exception as error:  # noqa: BLE001
            self.problem = f"mcp.{name}: {server.command[0]} does not serve: {error!r}"

    async def _add(self, name: str, server: McpServer, client: Any) -> None:
        page = await asyncio.wait_for(client.list_tools(), START_WITHIN_S)
        tools = {tool.name.lower(): tool for tool in page.tools}
        while page.next_cursor and not server.tools.keys() <= tools.keys():
            page = await asyncio.wait_for(client.list_tools(cursor=page.next_cursor), START_WITHIN_S)
            tools |= {tool.name.lower(): tool for tool in page.tools}
        skills = {}
        for key, own in server.tools.items():
            if key not in tools:
                raise SetupError(unknown("tool", key, tools))
            if key in self._agent.interpreter.profile.skills.keys() - self._tools.keys():
                raise SetupError(f"the robot already has a skill called {key}")
            for other in own.keys() - OWN_KEYS:
                raise SetupError(f"{key}: {unknown('key', other, sorted(OWN_KEYS))}")
            skills[key] = validated(Skill, merged(self._entry(tools[key]), own, ()), self._profile.path, key)
        self._tools |= {key: (client, tools[key]) for key in skills}
        await self._agent.names.add_skills(f"mcp {name}", skills)

    def _entry(self, tool: Any) -> dict[str, Any]:
        schema, args = tool.input_schema, {}
        for name, field in schema.get("properties", {}).items():
            is_required = name in schema.get("required", ())
            if argument := argument_of(field):
                args[name.lower()] = argument | {"optional": not is_required}
            elif is_required:
                raise SetupError(f"{tool.name} needs {name}, which is no number, text, choice or boolean")
        description = (tool.description or tool.name).strip().partition("\n")[0][:200]
        entry = {"description": description, "args": args, "moves": False, "timeout_s": CALL_WITHIN_S}
        return entry | {"function": f"{__name__}:McpTools.call"}
