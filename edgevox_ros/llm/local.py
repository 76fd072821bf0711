"""A GGUF model in llama.cpp."""

import codecs
from collections.abc import Callable, Iterator
from pathlib import Path

import llama_cpp
from llama_cpp.llama_chat_format import Jinja2ChatFormatter
from llama_cpp.llama_grammar import LlamaGrammar

from edgevox_ros.llm.backend import CutOff, LlmError, Request

CONTEXT_TOKENS = 4096
PROMPT_STEP_TOKENS = 32  # a new prompt is read in steps, so that it too can be cancelled


class LocalModel:
    def __init__(self, file: Path, threads: int, reasoning: bool) -> None:
        try:
            self._llama = llama = llama_cpp.Llama(
                str(file),
                n_ctx=CONTEXT_TOKENS,
                n_threads=threads,
                n_threads_batch=threads,
                n_gpu_layers=-1 if llama_cpp.llama_supports_gpu_offload() else 0,
                use_mmap=False,  # the weights are repacked for the CPU, and the mapped file would stay beside them
                verbose=False,
            )
        except ValueError as error:
            raise LlmError(f"{file} is not a GGUF model that llama.cpp can load") from error
        if not (template := llama.metadata.get("tokenizer.chat_template")):
            raise LlmError(f"{file} has no chat template; use an instruction-tuned model")
        ends = (llama.token_eos(), llama.token_bos())
        eos, bos = (llama.detokenize([token], special=True).decode() if token >= 0 else "" for token in ends)
        self._format, self._reasoning = Jinja2ChatFormatter(template, eos, bos), reasoning

    def stream(self, request: Request, is_cancelled: Callable[[], bool]) -> Iterator[str]:
        llama = self._llama
        prompt = self._format(messages=request.messages, enable_thinking=self._reasoning).prompt  # type: ignore[arg-type]
        tokens = llama.tokenize(prompt.encode(), add_bos=False, special=True)
        if len(tokens) + request.max_tokens > CONTEXT_TOKENS:
            raise LlmError(f"the prompt has {len(tokens)} tokens, and the limit is {CONTEXT_TOKENS} with the answer")
        llama.n_tokens = llama.longest_token_prefix(llama.input_ids[: llama.n_tokens].tolist(), tokens[:-1])
        while len(tokens) - llama.n_tokens > PROMPT_STEP_TOKENS:
            if is_cancelled():
                return
            llama.eval(tokens[llama.n_tokens :][:PROMPT_STEP_TOKENS])
        grammar = LlamaGrammar.from_string(request.grammar)
        vocabulary, decoder = (
            llama_cpp.llama_model_get_vocab(llama.model),
            codecs.getincrementaldecoder("utf-8")("replace"),
        )
        assert vocabulary
        answer = ""
        for count, token in enumerate(llama.generate(tokens, temp=0, grammar=grammar), 1):
            if llama_cpp.llama_vocab_is_eog(vocabulary, token) or is_cancelled():
                return
            yield (piece := decoder.decode(llama.detokenize([token], special=True)))
            answer += piece
            possible = [line for line in request.lines if line.startswith(answer)]
            if len(possible) == 1 and not possible[0].endswith(" "):  # the grammar leaves it no other choice
                yield possible[0].removeprefix(answer)
                return
            if count >= request.max_tokens:
                raise CutOff
