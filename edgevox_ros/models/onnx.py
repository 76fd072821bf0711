"""Opening an ONNX model."""

from pathlib import Path
from typing import Any

import onnxruntime


def open_session(file: Path) -> Any:
    """On one thread: ONNX Runtime's pool spins after each run, and takes a core from the other nodes."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(str(file), options, providers=["CPUExecutionProvider"])
