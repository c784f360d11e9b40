"""Solve programs with CBC. This is the only module that imports python-mip.

It calls python-mip's binding of the CBC library and not `mip.Model`, whose object per variable
and per constraint takes longer to build than CBC takes to solve.
"""

import threading
from itertools import pairwise
from typing import Any

import numpy as np
from mip.cbc import cbclib, ffi

from museec import Floats, LinearProgram, PluginError, TimeLimitError

_BRANCHING = threading.Lock()  # CBC's integer search keeps state in globals


class Cbc:
    def solve(self, program: LinearProgram, seconds: float | None = None) -> Floats:
        model = cbclib.Cbc_newModel()
        try:
            cbclib.Cbc_setLogLevel(model, 0)
            _load(model, program)
            if seconds is not None:
                cbclib.Cbc_setMaximumSeconds(model, seconds)
            if program.integers:
                cbclib.Cbc_setAllowableFractionGap(model, 0.0)
                with _BRANCHING:
                    cbclib.Cbc_solve(model)
            else:
                cbclib.Cbc_solveLinearProgram(model)
            if not cbclib.Cbc_isProvenOptimal(model):
                if seconds is None:
                    raise PluginError("CBC found no optimum for the objective's program")
                raise TimeLimitError(f"CBC proved no optimum within {seconds:g} seconds")
            size = len(program.objective) * ffi.sizeof("double")
            return np.frombuffer(ffi.buffer(cbclib.Cbc_getColSolution(model), size)).copy()
        finally:
            cbclib.Cbc_deleteModel(model)


def _load(model: Any, program: LinearProgram) -> None:
    add_column, add_row, null = cbclib.Cbc_addCol, cbclib.Cbc_addRow, ffi.NULL
    columns = zip(program.objective.tolist(), program.upper.tolist(), strict=True)
    for index, (value, upper) in enumerate(columns):
        whole = b"\1" if index < program.integers else b"\0"
        add_column(model, b"x%d" % index, 0.0, upper, -value, whole, 0, null, null)  # CBC minimises
    indices = ffi.from_buffer("int[]", program.columns.astype(np.intc))
    values = ffi.from_buffer("double[]", np.ascontiguousarray(program.coefficients, np.float64))
    rows = zip(pairwise(program.row_starts.tolist()), program.limits.tolist(), strict=True)
    for index, ((start, end), limit) in enumerate(rows):
        add_row(model, b"r%d" % index, end - start, indices + start, values + start, b"L", limit)
