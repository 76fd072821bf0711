"""Writing small ONNX and TensorFlow Lite models."""

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as lite
from onnx import TensorProto, helper, numpy_helper


class Graph:
    """`graph.Add(a, b)` adds a node and gives its output's name. Numbers and arrays become constants."""

    def __init__(self, **inputs):
        types = {float: TensorProto.FLOAT, int: TensorProto.INT64}
        self._inputs = [helper.make_tensor_value_info(name, types[kind], None) for name, kind in inputs.items()]
        self._nodes, self._constants = [], []

    def constant(self, value):
        if isinstance(value, str):
            return value
        array, name = np.asarray(value), f"c{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(array.astype("f4") if array.dtype.kind == "f" else array, name))
        return name

    def __getattr__(self, operator):
        def add(*inputs, **attributes):
            name = f"n{len(self._nodes)}"
            self._nodes.append(helper.make_node(operator, list(map(self.constant, inputs)), [name], **attributes))
            return name

        return add

    def save(self, file, *outputs, **metadata):
        kinds = {each.name: each.type.tensor_type.elem_type for each in self._inputs}
        results = [
            helper.make_tensor_value_info(self.Identity(x), kinds.get(x, TensorProto.FLOAT), None) for x in outputs
        ]
        graph = helper.make_graph(self._nodes, file.stem, self._inputs, results, self._constants)
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
        helper.set_model_props(model, {key: str(value) for key, value in metadata.items()})
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(model.SerializeToString())


def save_tflite(file, width, operator, source, factor):
    """Inputs: a signal, a state and a second signal. Outputs: OPERATOR(input `source` x `factor`), and a state."""
    shapes = [[1, 1, width], [1, 4], [1, 1, width], [1], [1, 1, width], [1, 1, width], [1, 4]]
    tensors = [lite.TensorT(shape=shape, name=f"t{at}", buffer=int(at == 3)) for at, shape in enumerate(shapes)]
    steps = [("MUL", [source, 3], [4]), (operator, [4], [5]), ("NEG", [1], [6])]
    codes = [getattr(lite.BuiltinOperator, name) for name, _, _ in steps]
    operators = [lite.OperatorT(opcodeIndex=at, inputs=step[1], outputs=step[2]) for at, step in enumerate(steps)]
    operators[0].builtinOptionsType, operators[0].builtinOptions = lite.BuiltinOptions.MulOptions, lite.MulOptionsT()
    model = lite.ModelT(
        version=3,
        operatorCodes=[lite.OperatorCodeT(deprecatedBuiltinCode=code, builtinCode=code) for code in codes],
        subgraphs=[lite.SubGraphT(tensors=tensors, inputs=[0, 1, 2], outputs=[5, 6], operators=operators)],
        buffers=[lite.BufferT(), lite.BufferT(data=np.array([factor], np.float32).view(np.uint8))],
    )
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), file_identifier=b"TFL3")
    file.write_bytes(builder.Output())
