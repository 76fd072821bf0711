# Scout, as team.launch.py starts it.
extends: scout
team: {panda: /panda}
