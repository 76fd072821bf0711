PYTHON ?= python3
ROBOT ?= scout
BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode
PIN := $(BIN)/uv pip compile --quiet --universal --python-version 3.10 --no-header --no-annotate

RUN_PACKAGES := g++ python3-dev python3-venv python3-tk libportaudio2 libasound2-plugins libspeexdsp1
TEST_PACKAGES := git cmake iproute2 pulseaudio pulseaudio-utils
CHESS_PACKAGES := stockfish libegl1 libgl1 libxkbcommon0 libdbus-1-3 libfontconfig1 fonts-dejavu-core
LEAN_LLAMA := -DLLAVA_BUILD=OFF -DCMAKE_PROJECT_llama.cpp_INCLUDE=$(CURDIR)/cmake/lean_llama.cmake
INTERFACES := $(wildcard msg/* srv/* action/*) CMakeLists.txt package.xml setup.py scripts/start

# The venv has a ROS of its own, and a sourced system ROS must not leak into it.
unexport PYTHONPATH LD_LIBRARY_PATH AMENT_PREFIX_PATH CMAKE_PREFIX_PATH COLCON_PREFIX_PATH
unexport RMW_IMPLEMENTATION ROS_DISTRO ROS_STATIC_PEERS VIRTUAL_ENV _ROS_WHEELS_BOOTSTRAP_COMPLETE
export ROS_AUTOMATIC_DISCOVERY_RANGE := LOCALHOST

.PHONY: demo setup test lint pins clean
.NOTPARALLEL:

demo: .venv/.package $(if $(filter panda g1,$(ROBOT)),.venv/.mujoco)
	@$(BIN)/edgevox-ros demo --robot $(ROBOT)

setup: .venv/.package .venv/.tools .venv/.mujoco
	@$(BIN)/edgevox-ros setup

test: setup .venv/.chess
	scripts/run-tests

lint: .venv/.package .venv/.tools .venv/.chess
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy examples/chess/edgevox_chess
	$(BIN)/lint-imports

$(BIN)/uv:
	@scripts/system-packages $(RUN_PACKAGES)
	@$(PYTHON) -c 'import sys; (3, 10) <= sys.version_info < (3, 14) or sys.exit("Python 3.10 to 3.13 is needed: make PYTHON=python3.12")'
	@$(PYTHON) -m venv .venv
	@touch .venv/COLCON_IGNORE
	@$(BIN)/pip install --quiet uv==0.14.0

.venv/.libraries: requirements/run.txt | $(BIN)/uv
	@echo "Downloading ROS 2 Jazzy and the Python libraries into .venv (about 350 MB)."
	@$(INSTALL) -r $<
	@touch $@

.venv/.package: $(INTERFACES) | .venv/.libraries
	@echo "Building the ROS interfaces (one to two minutes, once)."
	@$(INSTALL) --no-deps --build-constraints requirements/dev.txt --editable .
	@$(BIN)/python -m compileall -q edgevox_ros
	@touch $@

.venv/.mujoco: requirements/mujoco.txt requirements/g1-policy.txt | .venv/.libraries
	@scripts/system-packages libosmesa6
	@echo "Downloading MuJoCo, the robots' models and the G1's policy (about 220 MB)."
	@$(INSTALL) -r $<
	@$(INSTALL) --no-deps --require-hashes -r requirements/g1-policy.txt
	@touch $@

.venv/.tools: requirements/dev.txt | .venv/.libraries
	@scripts/system-packages $(TEST_PACKAGES)
	@echo "Downloading colcon, the extras and the test tools. llama.cpp compiles for a few minutes, once."
	@CMAKE_ARGS="$(LEAN_LLAMA) $$CMAKE_ARGS" $(INSTALL) -r $<
	@$(INSTALL) --no-deps -r requirements/test-models.txt
	@touch $@

.venv/.chess: examples/chess/requirements.txt examples/chess/pyproject.toml | .venv/.package
	@scripts/system-packages $(CHESS_PACKAGES)
	@$(INSTALL) --no-deps -r $< --editable examples/chess
	@touch $@

pins: | $(BIN)/uv
	$(PIN) pyproject.toml -o requirements/run.txt
	$(BIN)/python -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["build-system"]["requires"], sep="\n")' \
	  | $(PIN) - pyproject.toml --all-extras --group dev -c requirements/run.txt -o requirements/dev.txt
	$(PIN) pyproject.toml --extra mujoco -c requirements/dev.txt -o requirements/mujoco.txt
	$(BIN)/python -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["dependencies"], sep="\n")' \
	  | grep -v '^ros-' | $(PIN) - -c requirements/run.txt -o requirements/robot.txt

clean:
	rm -rf .venv build dist install log *.egg-info
