"""Running a stored model's ONNX graphs."""

import os
import time
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from treespeak.languages import Language, rules_for
from treespeak.neural.arrays import Memo
from treespeak.neural.model.folder import read_component, read_manifest

# Unless told before it loads, ONNX Runtime stores a device id and reports its use to Microsoft.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import onnxruntime

onnxruntime.disable_telemetry_events()

# ONNX Runtime sums more than 16 rows several times as fast as fewer. So the chooser's graph, which
# declares 14 symbols for a candidate, is read as declaring 17, and the others are padding.
_WIDENING = b"candidates_rows\n\x02\x08\x0e", b"candidates_rows\n\x02\x08\x11"


class Network:
    """A graph that runs on one thread, and counts the CPU seconds that it takes."""

    def __init__(self, graph: bytes) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 4
        # Shapes change with every call, so plans for them would only pile up.
        options.enable_mem_pattern = False
        # Turn the 8-bit weights into floats once, when loading. Arithmetic in 8 bits would scale
        # by the whole batch, and make a sentence depend on its neighbours.
        options.add_session_config_entry("session.disable_quant_qdq", "1")
        graph = graph.replace(*_WIDENING)
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
        self.shapes = {each.name: each.shape for each in self._session.get_inputs()}
        self.seconds = 0.0

    def __call__(self, **inputs: NDArray[Any]) -> list[NDArray[Any]]:
        start = time.thread_time()
        outputs = self._session.run(None, inputs)
        self.seconds += time.thread_time() - start
        return outputs


class Stored:
    """A model's folder, from which each step reads its own tables and networks."""

    def __init__(self, folder: Path) -> None:
        self.manifest = manifest = read_manifest(folder)
        self.table = partial(read_component, folder, manifest)
        self.networks: list[Network] = []
        self.language = rules = rules_for(manifest["language"], manifest["rules"])
        if rules.plain is not Language().plain:  # each step asks for it
            self.language = replace(rules, plain=Memo(rules.plain).__getitem__)

    def network(self, name: str) -> Network:
        self.networks.append(Network(self.table(name)))
        return self.networks[-1]
