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
_ONE = np.ones(1)
_TRIVIAL = LinearProgram(_ONE, _ONE, np.arange(2), np.zeros(1, np.int64), _ONE, _ONE)


class Cbc:
    def __init__(self) -> None:
        self._idle: list[Any] = []  # one model for each thread that has solved at the same time

    def solve(self, program: LinearProgram, seconds: float | None = None) -> Floats:
        if program.integers or seconds is not None:
            return _search(program, seconds)
        try:
            model = self._idle.pop()
        except IndexError:
            # A model's first solve sets up all of CBC, which takes longer than most of our programs
            # and may pick another of several optima. So a trivial program always goes first.
            model = _new_model(_TRIVIAL)
            cbclib.Cbc_resolve(model)
        rows, columns = cbclib.Cbc_getNumRows(model), cbclib.Cbc_getNumCols(model)
        cbclib.Cbc_deleteRows(model, rows, list(range(rows)))
        cbclib.Cbc_deleteCols(model, columns, list(range(columns)))
        _load(model, program)
        if cbclib.Cbc_resolve(model) != 0:
            raise PluginError("CBC found no optimum for the objective's program")
        solution = _solution(model)
        self._idle.append(model)
        return solution


def _search(program: LinearProgram, seconds: float | None) -> Floats:
    model = _new_model(program)
    cbclib.Cbc_setAllowableFractionGap(model, 0.0)
    if seconds is not None:
        cbclib.Cbc_setMaximumSeconds(model, seconds)
    with _BRANCHING:
        cbclib.Cbc_solve(model)
    if cbclib.Cbc_isProvenOptimal(model):
        return _solution(model)
    if seconds is None:
        raise PluginError("CBC found no optimum for the objective's program")
    raise TimeLimitError(f"CBC proved no optimum within {seconds:g} seconds")


def _new_model(program: LinearProgram) -> Any:
    model = ffi.gc(cbclib.Cbc_newModel(), cbclib.Cbc_deleteModel)
    cbclib.Cbc_setLogLevel(model, 0)
    _load(model, program)
    return model


def _solution(model: Any) -> Floats:
    size = cbclib.Cbc_getNumCols(model) * ffi.sizeof("double")
    return np.frombuffer(ffi.buffer(cbclib.Cbc_getColSolution(model), size)).copy()


def _load(model: Any, program: LinearProgram) -> None:
    add_column, add_row, null = cbclib.Cbc_addCol, cbclib.Cbc_addRow, ffi.NULL
    columns = zip(program.objective.tolist(), program.upper.tolist(), strict=True)
    for index, (value, upper) in enumerate(columns):
        whole = b"\1" if index < program.integers else b"\0"
        add_column(model, b"", 0.0, upper, -value, whole, 0, null, null)  # CBC minimises
    indices = ffi.from_buffer("int[]", program.columns.astype(np.intc))
    values = ffi.from_buffer("double[]", np.ascontiguousarray(program.coefficients, np.float64))
    rows = zip(pairwise(program.row_starts.tolist()), program.limits.tolist(), strict=True)
    for (start, end), limit in rows:
        add_row(model, b"", end - start, indices + start, values + start, b"L", limit)
