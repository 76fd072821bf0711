"""The official MCP client drives a running Scout. Its arguments go to `edgevox-ros mcp`: pass --allow-motion."""

import asyncio
import os
import sys
from pathlib import Path

from mcp import Client, StdioServerParameters


async def main() -> None:
    command = str(Path(sys.executable).with_name("edgevox-ros"))
    # The client passes on only a few variables by itself, and ROS_DOMAIN_ID is not among them.
    server = StdioServerParameters(command=command, args=["mcp", *sys.argv[1:]], env=dict(os.environ))
    async with Client(server) as robot:
        print("tools:", ", ".join(tool.name for tool in (await robot.list_tools()).tools))
        for distance_m in (0.3, 50):
            result = await robot.call_tool("move", {"direction": "forward", "distance_m": distance_m})
            print("refused:" if result.is_error else "done:", result.content[0].text)


asyncio.run(main())
