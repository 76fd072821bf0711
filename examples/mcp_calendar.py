"""A small MCP server, which mcp_tools.yaml starts."""

import calendar
import time

from mcp.server import MCPServer

server = MCPServer("calendar")


@server.tool()
def leap_year(year: int) -> str:
    """Tell whether a year is a leap year."""
    return f"{year} is {'a' if calendar.isleap(year) else 'no'} leap year."


@server.tool()
def time_zone() -> str:
    """The profile does not list this one, so the robot cannot call it."""
    return time.tzname[0]


server.run()
