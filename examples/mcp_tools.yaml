# With the venv active: edgevox-ros run --robot examples/mcp_tools.yaml --sim toy --text
extends: scout

mcp:
  calendar:
    command: [python3, mcp_calendar.py]
    tools:
      leap_year: {examples: ["is {year} a leap year"], read_only: true}
