"""Plays one scenario's user."""

import re
import time
from functools import cache

import numpy as np

from edgevox_ros import msg
from edgevox_ros.apps.evaluation.model_user import ModelUser
from edgevox_ros.apps.evaluation.scenario import Scenario, Step
from edgevox_ros.apps.evaluation.stage import Failure, Stage
from edgevox_ros.apps.virtual_microphone import Room, synthesised
from edgevox_ros.audio.devices import read_sound
from edgevox_ros.audio.frames import RATE_HZ, Samples, silence

QUIET_AFTER_TEXT_S, QUIET_AFTER_SPEECH_S = 0.4, 2.0  # a sentence that may go on is answered after 1.6 s
SPEECH_RMS, FAINT_NOISE_RMS = 0.08, 2e-4
MOST_ANSWERS = 10


@cache
def _rumble() -> Samples:
    spectrum = np.fft.rfft(np.random.default_rng(0).normal(size=4 * RATE_HZ))
    noise: Samples = np.fft.irfft(spectrum / np.sqrt(np.arange(len(spectrum)) + 400)).astype(np.float32)
    return noise


class Player:
    def __init__(self, stage: Stage, room: Room | None, scenario: Scenario, model: ModelUser) -> None:
        self._stage, self._room, self._scenario, self._model = stage, room, scenario, model
        self._deadline_s, self._quiet_s, self._answered = 0.0, QUIET_AFTER_TEXT_S, 0

    def play(self) -> None:
        """Raises Failure, and SetupError for a recording or a voice that cannot be had."""
        scenario = self._scenario
        sounds = [self._sound(step) for step in scenario.steps]  # now, so that an interruption is on time
        if scenario.user.goal:
            self._model.load()
        self._furnish_room()
        self._deadline_s = time.monotonic() + scenario.timeout_s
        self._stage.reset(scenario.start, scenario.instructions, self._deadline_s)
        for at, (step, sound) in enumerate(zip(scenario.steps, sounds, strict=True)):
            if step.after_s is not None:
                time.sleep(step.after_s)
            elif at:
                self._let_it_finish()
            self._do(step, sound)
        self._let_it_finish()
        for _ in range(scenario.user.most_turns if scenario.user.goal else 0):
            if not (sentence := self._model.next_sentence(scenario.user.goal, self._stage.events)):
                break
            self._tell(sentence)
            self._let_it_finish()

    def _furnish_room(self) -> None:
        if self._room:
            wanted = self._scenario.room
            noise = read_sound(self._scenario.path.parent / wanted.noise) if wanted.noise else _rumble()
            if not noise.any():
                raise Failure(f"{wanted.noise} holds only silence")
            rms = FAINT_NOISE_RMS if wanted.snr_db is None else SPEECH_RMS * 10 ** (-wanted.snr_db / 20)
            self._room.noise, self._room.echo_gain = noise * np.float32(rms / noise.std()), wanted.echo
            time.sleep(0 if wanted.snr_db is None else 2)  # for the robot to learn the room's level

    def _sound(self, step: Step) -> Samples | None:
        if step.play:
            if not (sound := read_sound(self._scenario.path.parent / step.play)).any():
                raise Failure(f"{step.play} holds only silence")
            return sound
        parts = []
        for part in step.say or ():
            words = synthesised(part, self._scenario.user.voice) if isinstance(part, str) else None
            parts.append(silence(round(float(part) * RATE_HZ)) if words is None else words * (SPEECH_RMS / words.std()))
        return np.concatenate(parts) if parts else None

    def _do(self, step: Step, sound: Samples | None) -> None:
        if sound is not None:
            assert self._room
            self._room.say(sound)
            self._quiet_s = QUIET_AFTER_SPEECH_S
        elif step.type is not None:
            self._stage.voice.start_command(step.type)
        elif step.world:
            self._stage.change(step.world)
        else:
            time.sleep(step.wait_s or 0)

    def _tell(self, words: str) -> None:
        step = Step(say=[words]) if self._scenario.user.speaks else Step(type=words)
        self._do(step, self._sound(step))

    def _let_it_finish(self) -> None:
        """And answers its questions."""
        for _ in range(MOST_ANSWERS):
            self._stage.settle(self._quiet_s, self._deadline_s)
            replies = [event.text for event in self._stage.events if event.kind == msg.Event.REPLY]
            question, self._answered = " ".join(replies[self._answered :][-1:]), len(replies)
            answers = (a for p, a in self._scenario.user.answers.items() if re.search(p, question, re.IGNORECASE))
            if not question or not (answer := next(answers, "")):
                return
            self._tell(answer)
        raise Failure(f"the robot was still asking after {MOST_ANSWERS} answers")
