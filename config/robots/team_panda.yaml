# The Panda, as team.launch.py starts it.
extends: panda
team: {scout: /scout}
